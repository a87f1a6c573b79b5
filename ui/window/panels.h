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

/// Offers the judges' problems, and says that pasting works.
QWidget* makeStartCard(const Commands& commands);

} // namespace knightline::ui
