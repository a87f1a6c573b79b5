// The game in brief, wherever the window sums it up. Subject says when each is called.
#pragma once

#include "ui/board/legend.h"
#include "ui/controls/answer.h"

namespace knightline::ui {

Answer gameAnswer(const Session& session);
std::vector<LegendEntry> gameLegend(const ViewModel& model, const Theme& theme);
QStringList gameFacts(const ViewModel& model, double position);
void plotTurns(QPainter& painter, const QRectF& area, const ViewModel& model, int steps);
void addGameNumbers(SlideNumbers& numbers, const Session& session, int slideStep);
QStringList gameNumberNames(const View& row, const ViewState& view);

} // namespace knightline::ui
