#include "ui/widgets/dialogs.h"

#include "ui/text/tr.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

QDialog* askFor(QWidget* parent, const QString& title, const QList<std::pair<QString, QWidget*>>& fields,
                std::function<void()> accepted) {
    auto* dialog = transient<QDialog>(parent, title);
    auto* form = new QFormLayout(dialog);
    if (isPhoneLook())
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const auto& [label, field] : fields) {
        form->addRow(label, field);
        field->setAccessibleName(label);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(accepted));
    dialog->setMinimumWidth(std::min(scaled(320), parent->window()->width() - 16));
    dialog->open();
    return dialog;
}

QSpinBox* numberField(const char* name, int lowest, int highest, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(lowest, highest);
    field->setValue(value);
    field->selectAll();
    return field;
}

QSpinBox* seedField(int value) {
    return numberField("seed", 0, 1'000'000'000, value);
}

QMessageBox* askWhether(QWidget* parent, const QString& question, QMessageBox::StandardButtons buttons,
                        std::function<void(QMessageBox::StandardButton)> answered) {
    auto* box = transient<QMessageBox>(parent, QStringLiteral("Knightline"));
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setStandardButtons(buttons);
    QObject::connect(box, &QDialog::finished, box,
                     [box, answered = std::move(answered)] { answered(box->standardButton(box->clickedButton())); });
    box->open();
    return box;
}

void askToSave(QWidget* parent, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard) {
    askWhether(parent, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
               [save, discard](QMessageBox::StandardButton answer) {
                   if (answer == QMessageBox::Save || answer == QMessageBox::Discard)
                       (answer == QMessageBox::Save ? save : discard)();
               });
}

} // namespace knightline::ui
