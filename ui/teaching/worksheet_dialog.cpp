#include "ui/teaching/worksheet_dialog.h"

#include "ui/files/export_commands.h"
#include "ui/platform/console/console.h"
#include "ui/platform/files.h"
#include "ui/teaching/exercises.h"
#include "ui/teaching/worksheet.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QtWidgets>

namespace knightline::ui {
namespace {

void askWhereToWrite(Session& session, Files& files, const Worksheet& sheet, bool keyApart) {
    const QStringList filters{Tr::tr("PDF document (*.pdf)")};
    const auto write = [&session, &files, sheet](const QString& path, const QString& keyPath) {
        if (QFileInfo(path).absoluteFilePath() == QFileInfo(keyPath).absoluteFilePath() ||
            isSameFile(path.toStdU16String(), keyPath.toStdU16String()))
            return session.fail(Tr::tr("The key needs a name of its own."), About::Exporting);
        exportInBackground(session, files.exportJob(), [sheet, path, keyPath](const Progress& progress) {
            writeWorksheet(path, keyPath, sheet, progress);
            return wroteText(keyPath.isEmpty() ? path : path + ", " + keyPath);
        });
    };
    files.askForExportName(
        Tr::tr("Make a worksheet"), "worksheet.pdf", filters, [&files, filters, keyApart, write](const QString& path) {
            if (!keyApart)
                return write(path, {});
            const QFileInfo file(path);
            files.askForExportName(Tr::tr("Save the key"), file.dir().filePath(file.completeBaseName() + "-key.pdf"),
                                   filters, [write, path](const QString& keyPath) { write(path, keyPath); });
        });
}

} // namespace

void askForWorksheet(QWidget* window, Session& session, Files& files) {
    QWidget* topicList = framed(column({}, 0));
    std::vector<std::pair<std::string_view, QCheckBox*>> topics;
    for (const Exercises* kind : allExercises()) {
        QCheckBox* box = topics.emplace_back(kind->topic, new QCheckBox(Tr::tr(kind->title))).second;
        box->setObjectName("topic-" + QString::fromUtf8(QByteArrayView(kind->topic)));
        box->setChecked(kind == session.model().subject->exercises.front());
        topicList->layout()->addWidget(box);
    }
    QSpinBox* count = numberField("count", 1, kMostExercises, kUsualExercises);
    QSpinBox* variants = numberField("variants", 1, kMostExercisesInAllVariants, 1);
    QSpinBox* seed = seedField(1);
    auto* own = new QCheckBox(Tr::tr("The one on the board"));
    own->setObjectName("ownPosition");
    auto* balanced = new QCheckBox(Tr::tr("Spread them evenly"));
    balanced->setObjectName("balanced");
    balanced->setChecked(true);
    for (QWidget* field : std::initializer_list<QWidget*>{count, variants, seed, balanced})
        QObject::connect(own, &QCheckBox::toggled, field, &QWidget::setDisabled);
    auto* keyApart = new QCheckBox(Tr::tr("In a file of its own"));
    keyApart->setObjectName("keyApart");
    askFor(window, Tr::tr("Make a worksheet"),
           {{Tr::tr("Topics"), topicList},
            {Tr::tr("Position"), own},
            {Tr::tr("Exercises"), count},
            {Tr::tr("Variants"), variants},
            {Tr::tr("Seed"), seed},
            {Tr::tr("Answers"), balanced},
            {Tr::tr("Answer key"), keyApart}},
           [=, &session, &files] {
               Worksheet sheet{{}, count->value(), static_cast<std::uint64_t>(seed->value())};
               for (const auto& [topic, box] : topics)
                   if (box->isChecked())
                       sheet.topics.push_back(topic);
               if (sheet.topics.empty())
                   return session.fail(Tr::tr("A worksheet needs a topic."), About::Exporting);
               sheet.count = std::max(sheet.count, static_cast<int>(sheet.topics.size()));
               sheet.isBalanced = balanced->isChecked();
               if (own->isChecked())
                   sheet.position = session.setup();
               else if (variants->value() > 1)
                   sheet.variants = variants->value();
               askWhereToWrite(session, files, sheet, keyApart->isChecked());
           });
}

} // namespace knightline::ui
