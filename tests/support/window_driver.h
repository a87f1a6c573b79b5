// Works the real window as a user does: by its buttons, its board and its keys.
#pragma once

#include "tests/support/checks.h"
#include "ui/board/board_widget.h"
#include "ui/controls/data_table.h"
#include "ui/game/model.h"
#include "ui/path/model.h"
#include "ui/window/main_window.h"

#include <QtWidgets>

namespace knightline::test {

inline const ui::Language kEnglish = ui::languageNamed("en");
inline const ui::Language kChinese = ui::languageNamed("zh_CN");

/// Walls, pawns and fractions: what a driver's window begins with.
Setup richExample();

class WindowDriver {
public:
    /// Windows that share a `folder` share their preferences and their copies of unsaved work.
    explicit WindowDriver(std::optional<ui::Language> language = kEnglish, const QString& folder = {});

    ui::Session& session() { return window.session(); }
    const ui::ViewModel& model() { return session().model(); }
    const Scenario& scenario() { return model().scenario(); }
    int step() { return session().playback().step(); }
    QString path(const QString& name) const { return scratch.filePath(name); }

    /// The visible widget of that name, in the window or a dialog. Ends the test run if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        qFatal("No visible widget is named %s", qPrintable(name));
    }
    bool shows(const QString& name);
    ui::BoardWidget* board() { return find<ui::BoardWidget>("board"); }
    QString text(const QString& name);
    /// The cells of one row, joined by spaces.
    QString rowText(const QString& table, int row);
    int rowCount(const QString& table) { return find<QTableView>(table)->model()->rowCount(); }

    void load(const Scenario& position, Mode mode = Mode::Path,
              const SearchSettings& settings = ui::watchableSettings());
    /// Waits for the background jobs, and lets animations run out.
    void settle();

    void resize(QSize size);
    void press(const QString& button);
    /// For what only a menu offers.
    void trigger(const QString& action);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& field, const QString& text);
    void paste(const QString& text);
    void drop(const QString& file);
    void choose(const QString& combo, int index);
    void clickCell(const QString& table, int row, int column);
    QPoint pointOf(Square square) { return board()->viewport().centreOf(square).toPoint(); }
    void click(Square square, Qt::MouseButton button = Qt::LeftButton);
    void drag(Square from, Square to, Qt::MouseButton button = Qt::LeftButton);
    void answer(QMessageBox::StandardButton button);
    void acceptDialog();
    void chooseFile(const QString& file);

    QTemporaryDir scratch;
    ui::Preferences preferences;
    ui::MainWindow window;
};

void moveMouse(QWidget* widget, QPoint to, Qt::MouseButtons held = {});
void turnWheel(QWidget* widget, QPoint at, int notches);

/// "c5"
constexpr Square operator""_sq(const char* name, std::size_t /*length*/) {
    return {name[0] - 'a', name[1] - '1'};
}

} // namespace knightline::test
