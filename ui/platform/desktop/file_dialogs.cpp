#include "ui/platform/file_dialogs.h"

#include "ui/text/tr.h"
#include "ui/widgets/dialogs.h"

#include <QFileDialog>

namespace knightline::ui {
namespace {

void openFileDialog(QFileDialog* dialog, FileChosen chosen) {
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const QStringList& filters, FileChosen chosen) {
    auto* dialog = transient<QFileDialog>(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    openFileDialog(dialog, std::move(chosen));
}

void askForFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                       std::function<void(const QStringList&)> chosen) {
    auto* dialog = transient<QFileDialog>(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters(filters);
    openFileDialog(dialog, [dialog, chosen = std::move(chosen)](const QString&) { chosen(dialog->selectedFiles()); });
}

void askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                       FileChosen chosen) {
    auto* dialog = transient<QFileDialog>(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    // GTK's dialog ends by selecting no filter at all.
    const auto ending = std::make_shared<QString>(endingOfFilter(filters.front()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [ending](const QString& filter) {
        if (!endingOfFilter(filter).isEmpty())
            *ending = endingOfFilter(filter);
    });
    dialog->selectFile(suggestion);
    // Not setDefaultSuffix(): some dialogs ask whether to replace a file before Qt adds that.
    openFileDialog(dialog, [parent, ending, chosen = std::move(chosen)](const QString& typed) {
        const QString path =
            QFileInfo(typed).suffix().isEmpty() ? typed + (typed.endsWith('.') ? "" : ".") + *ending : typed;
        if (path == typed || !QFileInfo::exists(path))
            return chosen(path);
        askWhether(parent, Tr::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()),
                   QMessageBox::Yes | QMessageBox::No,
                   [chosen, path](QMessageBox::StandardButton answer) {
                       if (answer == QMessageBox::Yes)
                           chosen(path);
                   })
            ->setDefaultButton(QMessageBox::No);
    });
}

void askForFolder(QWidget* parent, const QString& title, FileChosen chosen) {
    auto* dialog = transient<QFileDialog>(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    openFileDialog(dialog, std::move(chosen));
}

} // namespace knightline::ui
