// Pictures and animations, through the board's own painters. All of it is safe on any thread.
#pragma once

#include "ui/look/theme.h"
#include "ui/session/view_model.h"

#include <QImage>

class QPainter;
class QPdfWriter;

namespace knightline::ui {

inline constexpr int kUsualFrames = 200;
inline constexpr int kMostFrames = 5000;
inline constexpr int kSmallestPictureSide = 64;
inline constexpr int kLargestPictureSide = 8192;

/// One step, with its legend and caption, ready for a slide. For an animation, `step` is the last.
struct Picture {
    ViewModel model;
    int step = 0;
    QSize size{1280, 720};
    ThemeName theme = ThemeName::Light;
    std::optional<QRect> squares{}; ///< The part of the board to show, if not all.
    bool isBoardAlone = false;      ///< Or the tree or the table, with no words beside it.
    std::optional<CanvasPart> canvasPart{};
    /// The screen's smallest text, in sides of a square. The picture's is no larger, so it has the same labels.
    std::optional<double> textPerSquare{};
};

void paintPicture(QPainter& painter, const Picture& picture, double position);
QImage renderImage(const Picture& picture, std::optional<double> position = {});

struct AnimationFrame {
    double position = 0;
    int centiseconds = 0;
};
/// Every still step and every hop, or if those are more than `mostFrames`, that many spread evenly.
std::vector<AnimationFrame> planAnimation(const Timeline& timeline, int lastStep, int mostFrames);
void writeGif(QIODevice& file, const Picture& picture, const std::vector<AnimationFrame>& frames,
              const Progress& progress);

/// For pages of this many pixels, at 96 an inch.
void setUpPdf(QPdfWriter& pdf, QSize size);
using Painting = std::function<void(QPainter&)>;
QImage imageOf(QSize size, const Painting& paint);
/// PNG, SVG or PDF, by the name's ending. Throws Failure or Cancelled.
void writeStill(const QString& path, QSize size, const Painting& paint, const Progress& progress);
/// For a file dialog.
QStringList stillFilters();

bool isExportName(const QString& path);
/// PNG, SVG, PDF or GIF, by the name's ending. Returns what to tell the user; throws Failure or Cancelled.
QString exportTo(const QString& path, const Picture& picture, int mostFrames, const Progress& progress);

} // namespace knightline::ui
