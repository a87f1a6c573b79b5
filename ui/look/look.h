// The application's colours, type and icons.
#pragma once

#include "ui/look/theme.h"

#include <QFont>
#include <QIcon>

namespace knightline::ui {

/// In pixels, at the usual text size. What would need smaller type is dropped, wrapped or scrolled.
inline constexpr int kSmallestText = 13;
inline constexpr int kSmallestTextOnPhone = 14;
/// The least side of what takes a finger, on a phone.
inline constexpr int kFingerSize = 44;

/// Sets the palette and the font, and takes the style sheet off. Widgets made afterwards take their sizes from it.
void applyLook(ThemeName name, double scale, bool isPhone = false);
bool isPhoneLook();
/// For when the widgets are in their places: with the sheet on, each change of parent would style them all again.
void applyStyleSheet();

const Theme& theme();
/// A length in pixels at the usual text size, scaled to the current one.
int scaled(int pixels);
double textScale();
inline int smallestText() {
    return scaled(kSmallestText);
}

QFont fontOf(double pixelSize, bool bold = false);
QFont codeFont(double pixelSize);

/// One of resources/icons, sharp at any size, in the text's colour unless another is given.
QIcon icon(const QString& name, const QColor& colour = {});

QIcon applicationIcon();

} // namespace knightline::ui
