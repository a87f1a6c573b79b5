#include "ui/platform/file_dialogs.h"

#include "ui/platform/web/bridge.h"
#include "ui/text/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

// No filter: a tablet greys out every file whose ending it does not know.
void askForFileToOpen(QWidget* parent, const QString& /*title*/, const QStringList& /*filters*/, FileChosen chosen) {
    onBrowser("fileChosen", [asker = QPointer(parent), chosen = std::move(chosen)](const BrowserValue& path) {
        if (asker)
            chosen(textOf(path));
        return BrowserValue();
    });
    askBrowser("chooseFile");
}

void askForFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                       std::function<void(const QStringList&)> chosen) {
    askForFileToOpen(parent, title, filters, [chosen = std::move(chosen)](const QString& path) { chosen({path}); });
}

// The browser decides the folder, so this asks only for the name and the kind.
void askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                       FileChosen chosen) {
    auto* name = new QLineEdit(QFileInfo(suggestion).fileName());
    name->setObjectName("fileName");
    name->selectAll();
    QComboBox* kind = comboBox("fileKind", Tr::tr("Kind"), filters, [](int) {});
    kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QDialog* dialog = askFor(parent, title, {{Tr::tr("Download as"), name}, {Tr::tr("Kind"), kind}},
                             [name, kind, filters, chosen = std::move(chosen)] {
                                 const QString typed = name->text().trimmed().replace('/', '-');
                                 const bool hasEnding = std::ranges::any_of(filters, [&](const QString& filter) {
                                     return typed.endsWith('.' + endingOfFilter(filter), Qt::CaseInsensitive);
                                 });
                                 chosen(hasEnding ? typed : typed + '.' + endingOfFilter(kind->currentText()));
                             });
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    QObject::connect(name, &QLineEdit::textChanged, ok,
                     [ok](const QString& text) { ok->setEnabled(!text.trimmed().isEmpty()); });
}

void askForFolder(QWidget* /*parent*/, const QString& /*title*/, FileChosen /*chosen*/) {
} // NOLINT(performance-unnecessary-value-param)

} // namespace knightline::ui
