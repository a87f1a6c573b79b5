#include "ui/platform/file_dialogs.h"

#include "ui/look/look.h"
#include "ui/platform/web/bridge.h"
#include "ui/text/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

namespace {

// No filter: a tablet greys out every file whose ending it does not know.
void chooseFiles(QWidget* parent, bool several, std::function<void(const QStringList&)> chosen) {
    onBrowser("filesChosen", [asker = QPointer(parent), chosen = std::move(chosen)](const BrowserValue& paths) {
        if (asker)
            chosen(textsOf(paths));
        return BrowserValue();
    });
    askBrowser("chooseFiles", {several});
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& /*title*/, const QStringList& /*filters*/, FileChosen chosen) {
    chooseFiles(parent, false, [chosen = std::move(chosen)](const QStringList& paths) { chosen(paths.front()); });
}

void askForFilesToOpen(QWidget* parent, const QString& /*title*/, const QStringList& /*filters*/,
                       std::function<void(const QStringList&)> chosen) {
    chooseFiles(parent, true, std::move(chosen));
}

// The browser decides the folder, so this asks only for the name and the kind.
void askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                       FileChosen chosen) {
    if (isPhoneLook() && filters.size() == 1) // Its keyboard would come up for a name that is good as it is.
        return chosen(QFileInfo(suggestion).fileName());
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

// NOLINTNEXTLINE(performance-unnecessary-value-param): the desktop keeps it.
void askForFolder(QWidget* /*parent*/, const QString& /*title*/, FileChosen /*chosen*/) {}

} // namespace knightline::ui
