#pragma once

#include "ui/commands/commands.h"

namespace knightline::ui {

/// The view's controls and its one panel.
QWidget* makeViewPanels(Session& session, const Commands& commands);

/// A button for each of the subject's views.
QWidget* makeViewSwitch(const Commands& commands);

QWidget* makeLegend(Session& session);
/// The costs that the terrain tool can paint.
QWidget* makeTerrainCard(const Commands& commands);

/// Says how to begin.
QWidget* makeStartCard();

} // namespace knightline::ui
