#pragma once

#include <knightline/game.h>

#include <QColor>

namespace knightline::ui {

enum class ThemeName { Light, Dark, HighContrast };

/// The state colours follow Okabe and Ito's set, which colour-blind viewers can tell apart.
struct Theme {
    ThemeName name;
    QColor window, panel, border, text, faintText, accent, onAccent, accentWash, good, bad;
    QColor lightSquare, darkSquare, wall, terrain;
    QColor open, openEdge, closed, current, onCurrent, route, shortest;
    QColor alice, bob;

    QColor of(Player player) const { return player == Player::Alice ? alice : bob; }
};

const Theme& themeNamed(ThemeName name);

/// `amount` of `top` over `base`.
QColor blend(const QColor& base, const QColor& top, double amount);

} // namespace knightline::ui
