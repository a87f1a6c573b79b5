#include "ui/look/theme.h"

#include <algorithm>
#include <array>

namespace knightline::ui {

const Theme& themeNamed(ThemeName name) {
    static const std::array<Theme, 3> themes{{
        {.name = ThemeName::Light,
         .window = QRgb{0xf4f5f7},
         .panel = QRgb{0xffffff},
         .border = QRgb{0xd5d9e0},
         .text = QRgb{0x1c2330},
         .faintText = QRgb{0x596273},
         .accent = QRgb{0x0067a3},
         .onAccent = QRgb{0xffffff},
         .accentWash = QRgb{0xdfeef8},
         .good = QRgb{0x007552},
         .bad = QRgb{0xb83a00},
         .lightSquare = QRgb{0xf6f3ec},
         .darkSquare = QRgb{0xe3ded2},
         .wall = QRgb{0x454d5c},
         .terrain = QRgb{0x5e3c14},
         .open = QRgb{0xffe9b8},
         .openEdge = QRgb{0xd98f00},
         .closed = QRgb{0xb4d3ec},
         .current = QRgb{0x0067a3},
         .onCurrent = QRgb{0xffffff},
         .route = QRgb{0x00805c},
         .shortest = QRgb{0xa8468a},
         .alice = QRgb{0xc44f00},
         .bob = QRgb{0x0067a3}},
        {.name = ThemeName::Dark,
         .window = QRgb{0x181c24},
         .panel = QRgb{0x232935},
         .border = QRgb{0x3b4454},
         .text = QRgb{0xeceff4},
         .faintText = QRgb{0xa6b0c0},
         .accent = QRgb{0x56b4e9},
         .onAccent = QRgb{0x0c1620},
         .accentWash = QRgb{0x22405a},
         .good = QRgb{0x4fd6a8},
         .bad = QRgb{0xff9466},
         .lightSquare = QRgb{0x39414f},
         .darkSquare = QRgb{0x303744},
         .wall = QRgb{0x0b0d12},
         .terrain = QRgb{0xc9a06a},
         .open = QRgb{0x6b5318},
         .openEdge = QRgb{0xf0b22e},
         .closed = QRgb{0x2b5680},
         .current = QRgb{0x7cc7f2},
         .onCurrent = QRgb{0x0c1620},
         .route = QRgb{0x4fd6a8},
         .shortest = QRgb{0xeba0cf},
         .alice = QRgb{0xff9a57},
         .bob = QRgb{0x6cc0f0}},
        {.name = ThemeName::HighContrast,
         .window = QRgb{0xffffff},
         .panel = QRgb{0xffffff},
         .border = QRgb{0x000000},
         .text = QRgb{0x000000},
         .faintText = QRgb{0x1f1f1f},
         .accent = QRgb{0x003e80},
         .onAccent = QRgb{0xffffff},
         .accentWash = QRgb{0xcde4ff},
         .good = QRgb{0x00512f},
         .bad = QRgb{0x9c1c00},
         .lightSquare = QRgb{0xffffff},
         .darkSquare = QRgb{0xd6d6d6},
         .wall = QRgb{0x000000},
         .terrain = QRgb{0x4a2c08},
         .open = QRgb{0xffe14d},
         .openEdge = QRgb{0x6b4200},
         .closed = QRgb{0x8cc3ff},
         .current = QRgb{0x002a5c},
         .onCurrent = QRgb{0xffffff},
         .route = QRgb{0x005a36},
         .shortest = QRgb{0x8a0068},
         .alice = QRgb{0xa83200},
         .bob = QRgb{0x003e9c}},
    }};
    return *std::ranges::find(themes, name, &Theme::name);
}

QColor blend(const QColor& base, const QColor& top, double amount) {
    const auto mix = [amount](int under, int over) { return qRound(under + (over - under) * amount); };
    return {mix(base.red(), top.red()), mix(base.green(), top.green()), mix(base.blue(), top.blue())};
}

} // namespace knightline::ui
