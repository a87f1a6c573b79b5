#include "ui/controls/code_view.h"

#include "ui/look/look.h"
#include "ui/text/tr.h"

#include <QtGui>

namespace knightline::ui {
namespace {

constexpr int kCodeMargin = 5;
constexpr double kTightestRow = 1.2;

} // namespace

CodeView::CodeView(const char* name) {
    setObjectName(name);
    setAccessibleName(Tr::tr("Code"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize CodeView::minimumSizeHint() const {
    return {0, qCeil(smallestText() * kTightestRow) * 4};
}

void CodeView::display(const QString& code, const QList<int>& litLines) {
    const QStringList lines = code.split('\n');
    if (lines == lines_ && litLines == lit_)
        return;
    lit_ = litLines;
    if (std::exchange(lines_, lines) != lines)
        layOut();
    setAccessibleDescription(litText().join('\n'));
    scrollTo(-1);
}

QStringList CodeView::litText() const {
    QStringList text;
    for (const int line : lit_)
        text << lines_.value(line).trimmed();
    return text;
}

std::vector<CodeView::Row> CodeView::rowsIn(const QFont& font) const {
    const QFontMetrics metrics(font);
    const auto fits = [&](const QString& text) { return metrics.horizontalAdvance(text) <= width() - 2 * kCodeMargin; };
    std::vector<Row> rows;
    for (int line = 0; line < lines_.size(); ++line) {
        QString rest = QStringLiteral("%1 ").arg(line + 1, lines_.size() > 9 ? 2 : 1) + lines_[line];
        const qsizetype indent = rest.size() - lines_[line].trimmed().size() + 1;
        while (!fits(rest) && rest.size() > indent + 2) {
            qsizetype length = rest.size() - 1;
            while (length > indent + 1 && !fits(rest.left(length)))
                --length;
            if (const qsizetype space = rest.lastIndexOf(' ', length); space > indent)
                length = space;
            rows.push_back({line, rest.left(length)});
            rest = QString(indent, ' ') + rest.mid(length).trimmed();
        }
        rows.push_back({line, rest});
    }
    return rows;
}

// Larger type only while every line stays whole and in sight.
void CodeView::layOut() {
    const int largest =
        std::clamp(static_cast<int>(height() / (1.35 * static_cast<double>(std::max<qsizetype>(1, lines_.size())))),
                   smallestText(), scaled(16));
    for (int size = largest; size >= smallestText(); --size) {
        font_ = codeFont(size);
        rows_ = rowsIn(font_);
        if (std::ssize(rows_) == lines_.size() && size * 1.35 * static_cast<double>(rows_.size()) <= height())
            break;
    }
    const int size = font_.pixelSize();
    rowHeight_ = std::clamp(height() / std::max(1, static_cast<int>(rows_.size())), qCeil(size * kTightestRow),
                            qCeil(size * 1.6));
}

/// -1 goes to the lit lines, if they are out of sight.
void CodeView::scrollTo(int row) {
    if (row < 0) {
        const auto isLit = [this](const Row& each) { return lit_.contains(each.line); };
        const int first = static_cast<int>(std::ranges::find_if(rows_, isLit) - rows_.begin());
        const int count = std::max(
            0, static_cast<int>(std::find_if(rows_.rbegin(), rows_.rend(), isLit).base() - rows_.begin()) - first);
        const bool inSight = count == 0 || (first >= firstRow_ && first + count <= firstRow_ + rowsInSight());
        row = inSight ? firstRow_ : first - std::max(0, rowsInSight() - count) / 2;
    }
    firstRow_ = std::max(0, std::min(row, static_cast<int>(rows_.size()) - rowsInSight()));
    update();
}

void CodeView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
    scrollTo(-1);
}

void CodeView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(std::ssize(rows_) > rowsInSight());
    if (event->angleDelta().y() != 0)
        scrollTo(std::max(0, firstRow_ + (event->angleDelta().y() > 0 ? -1 : 1)));
}

void CodeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int rows = static_cast<int>(rows_.size());
    for (int row = firstRow_; row < std::min(rows, firstRow_ + rowsInSight()); ++row) {
        const QRect rect(0, (row - firstRow_) * rowHeight_, width(), rowHeight_);
        const bool lit = lit_.contains(rows_[row].line);
        if (lit) {
            painter.fillRect(rect, theme().open);
            painter.fillRect(QRect(rect.topLeft(), QSize(3, rowHeight_)), theme().openEdge);
        }
        painter.setPen(lit ? theme().text : theme().faintText);
        QPointF pen(kCodeMargin, rect.center().y() + font_.pixelSize() * 0.42);
        const QStringList pieces = rows_[row].text.split(u'α');
        for (const QString& piece : pieces) {
            painter.setFont(font_);
            painter.drawText(pen, piece);
            if (&piece == &pieces.back())
                break;
            // The code font's α looks like an a.
            pen.rx() += QFontMetricsF(font_).horizontalAdvance(piece);
            painter.setFont(fontOf(font_.pixelSize()));
            painter.drawText(pen, QStringLiteral("α"));
            pen.rx() += QFontMetricsF(font_).horizontalAdvance(u'α');
        }
    }
    if (rows > rowsInSight())
        painter.fillRect(width() - 3, height() * firstRow_ / rows, 3, height() * rowsInSight() / rows,
                         theme().faintText);
}

} // namespace knightline::ui
