#include "ui/teaching/worksheet_pages.h"

#include "ui/board/board_painter.h"
#include "ui/look/look.h"
#include "ui/text/words.h"

namespace knightline::ui {
namespace {

// At 96 dots an inch.
constexpr double kPageLeft = 48;
constexpr double kPageTop = 104;
constexpr double kPageFoot = 1030; // Above that of a Letter page too.
constexpr double kPageGap = 10;
constexpr double kPrintedBoard = 300;

} // namespace

WorksheetPages::WorksheetPages(QIODevice& file) : pdf_(&file) {
    pdf_.setCreator(QStringLiteral("Knightline"));
    pdf_.setResolution(96);
    pdf_.setPageSize(QPageSize(QPageSize::A4));
    pdf_.setPageMargins({});
    painter_.begin(&pdf_);
}

void WorksheetPages::beginPage(const QString& heading, const QString& subheading, bool withAnswers) {
    if (std::exchange(top_, kPageTop) > 0)
        pdf_.newPage();
    heading_ = heading;
    subheading_ = subheading;
    withAnswers_ = withAnswers;
    drawText({kPageLeft, 40, kWidth, 34}, heading, fontOf(22, true));
    drawText({kPageLeft, 74, kWidth, 24}, subheading, fontOf(13));
}

void WorksheetPages::makeRoom(double height) {
    if (top_ + height > kPageFoot)
        beginPage(heading_, subheading_, withAnswers_);
}

double WorksheetPages::heightOf(const QString& text, double width, const QFont& font) {
    painter_.setFont(font);
    return painter_.boundingRect(QRectF(0, 0, width, kPageFoot), Qt::TextWordWrap, text).height();
}

void WorksheetPages::drawText(const QRectF& rect, const QString& text, const QFont& font, Qt::Alignment alignment) {
    painter_.setPen(Qt::black);
    painter_.setFont(font);
    painter_.drawText(rect, static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip, text);
}

void WorksheetPages::write(const QString& text, double size, bool bold) {
    writeIn(text, fontOf(size, bold));
}

void WorksheetPages::writeTogether(const QList<Passage>& passages, double roomBelow) {
    double height = roomBelow;
    for (const auto& [text, font] : passages)
        height += heightOf(text, kWidth, font) + kPageGap;
    makeRoom(height);
    for (const auto& [text, font] : passages)
        writeIn(text, font);
}

void WorksheetPages::writeIn(const QString& text, const QFont& font) {
    const double height = heightOf(text, kWidth, font);
    makeRoom(height);
    drawText({kPageLeft, top_, kWidth, height}, text, font);
    top_ += height + kPageGap;
}

void WorksheetPages::drawBoard(const ViewModel& model, double position, const QString& text) {
    const QSize size(model.scenario().board.width(), model.scenario().board.height());
    const Viewport viewport =
        Viewport::showing(size, squaresAroundPieces(model.scenario()),
                          squaresArea({kPageLeft - 6, top_, kPrintedBoard, kPrintedBoard}, size, 1));
    painter_.save();
    paintBoard(painter_, {model, position, viewport, themeNamed(ThemeName::Light)});
    painter_.restore();
    const double width = kWidth - kPrintedBoard - kPageGap;
    const double height = std::max(kPrintedBoard, heightOf(text, width, fontOf(13)));
    drawText({kPageLeft + kWidth - width, top_, width, height}, text, fontOf(13));
    top_ += height + kPageGap;
}

void WorksheetPages::drawPicture(double height, const std::function<void(QPainter&, const QRectF&)>& draw) {
    makeRoom(height);
    painter_.save();
    draw(painter_, {kPageLeft, top_, kWidth, height});
    painter_.restore();
    top_ += height + kPageGap;
}

void WorksheetPages::table(const QList<QStringList>& rows, const QList<double>& widths, double leastRowHeight) {
    constexpr double kPadding = 3;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QFont font = fontOf(12, row == 0);
        double height = row == 0 ? 24 : leastRowHeight;
        for (qsizetype column = 0; column < widths.size(); ++column)
            height =
                std::max(height, heightOf(rows[row].value(column), widths[column] - 2 * kPadding, font) + 2 * kPadding);
        makeRoom(row == 0 ? height + leastRowHeight : height);
        QRectF cell(kPageLeft, top_, 0, height);
        for (qsizetype column = 0; column < widths.size(); ++column) {
            cell = {cell.topRight(), QSizeF(widths[column], height)};
            painter_.setPen(QPen(Qt::darkGray, 0.7));
            painter_.setBrush(row == 0 ? QBrush(QColor(0xeeeeee)) : QBrush());
            painter_.drawRect(cell);
            drawText(cell.adjusted(kPadding, 0, -kPadding, 0), rows[row].value(column), font, Qt::AlignCenter);
        }
        top_ += height;
    }
    top_ += kPageGap;
}

void WorksheetPages::working(const QStringList& lines) {
    constexpr double kLeastRoom = 120;
    makeRoom(kLeastRoom);
    write(Tr::tr("Working"), 13, true);
    top_ -= kPageGap / 2;
    if (!withAnswers_) {
        painter_.setPen(QPen(Qt::lightGray, 0.7));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(QRectF(QPointF(kPageLeft, top_), QPointF(kPageLeft + kWidth, kPageFoot)));
        top_ = kPageFoot;
        return;
    }
    for (const QString& line : lines) {
        write(line, 12);
        top_ -= kPageGap;
    }
}

} // namespace knightline::ui
