#include "ui/controls/dialogs.h"

#include "ui/controls/data_table.h"
#include "ui/controls/layout.h"
#include "ui/text/tr.h"

#include <QtWidgets>

namespace knightline::ui {

QDialog* askFor(QWidget* parent, const QString& title, const QList<std::pair<QString, QWidget*>>& fields,
                std::function<void()> accepted) {
    auto* dialog = transient<QDialog>(parent, title);
    auto* form = new QFormLayout(dialog);
    for (const auto& [label, field] : fields) {
        form->addRow(label, field);
        field->setAccessibleName(label);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(accepted));
    dialog->setMinimumWidth(scaled(320));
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

void showKeys(QWidget* parent, const QList<QAction*>& actions) {
    QList<std::array<QString, 2>> rows{
        {Tr::tr("Click, drag"), Tr::tr("Use the tool; move a piece")},
        {Tr::tr("Right click"), Tr::tr("Remove; while presenting, draw a ring")},
        {Tr::tr("Right drag"), Tr::tr("While presenting, draw an arrow")},
        {Tr::tr("Wheel, pinch"), Tr::tr("Zoom about the pointer")},
        {Tr::tr("Middle drag, Ctrl+drag"), Tr::tr("Pan; when zoomed in, a plain drag does too")},
        {Tr::tr("Up, Down"), Tr::tr("Go through a list of queries")},
        {Tr::tr("Two fingers"), Tr::tr("Zoom and pan")},
        {Tr::tr("Long press"), Tr::tr("The same as a right click")},
        {Tr::tr("Shift+arrows"), Tr::tr("Move the board's cursor; with Ctrl, by ten")},
        {Tr::tr("Enter, Delete"), Tr::tr("Click or remove at the cursor")},
        {Tr::tr("Tab, Enter"), Tr::tr("Go to a control; press it")},
    };
    for (const QAction* action : actions)
        if (!action->shortcut().isEmpty())
            rows.push_back(
                {action->shortcut().toString(QKeySequence::NativeText), QString(action->text()).remove(u'…')});
    auto* dialog = transient<QDialog>(parent, Tr::tr("Keys"));
    auto* table = new DataTable("keyList", Tr::tr("Keys"), [rows](int row, int column) {
        return Cell{rows[row][column], theme().text, row % 2 == 0 ? QColor() : theme().window, column == 0};
    });
    table->setColumns({Tr::tr("key"), Tr::tr("does")});
    table->setRowCount(static_cast<int>(rows.size()));
    dialog->setLayout(column({table}));
    dialog->resize(QSize(scaled(680), scaled(620)).boundedTo(parent->window()->size() * 0.9));
    dialog->open();
}

} // namespace knightline::ui
