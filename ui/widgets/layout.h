// Short ways to make the usual widgets and put them side by side.
#pragma once

#include "ui/look/look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace knightline::ui {

/// A widget, a layout, or with neither, empty space.
struct Item {
    Item(QWidget* held, int share = 0) : widget(held), stretch(share) {}
    Item(QLayout* held, int share = 0) : layout(held), stretch(share) {}
    static Item space() { return {static_cast<QWidget*>(nullptr), 1}; }

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<Item> items, int spacing = 6);
QBoxLayout* column(std::initializer_list<Item> items, int spacing = 6);
/// `role` selects its look in resources/style.qss.
QFrame* framed(QLayout* layout, const char* role = "", int margin = 0);

/// Never takes its text for HTML.
QLabel* plainLabel(const QString& text = {}, bool wraps = false);
/// Small, faint words that wrap, and never change.
QLabel* hintLabel(const char* name, const QString& text);
/// A tooltip has no plain format, so text from users must go through this.
QString plainTooltip(const QString& text);

QPushButton* pushButton(const char* name, const QString& text, std::function<void()> clicked);
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// Calls `picked` for the user's choices only.
QComboBox* comboBox(const char* name, const QString& accessibleName, const QStringList& items,
                    std::function<void(int)> picked);

/// A row of buttons of which one is down.
QFrame* buttonStrip(const QList<QAction*>& actions, const char* role);

/// What comboBox() does to its box.
void setUpComboBox(QComboBox& combo, const char* name, const QString& accessibleName, const QStringList& items,
                   std::function<void(int)> picked);

QFrame* card(QWidget* content);

/// Moves and shrinks a window onto its screen. Call it once the window system has put its frame on.
void keepOnScreen(QWidget& window);

} // namespace knightline::ui
