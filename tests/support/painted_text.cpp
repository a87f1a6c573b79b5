#include "tests/support/painted_text.h"

#include <QPlainTextEdit>
#include <QtWidgets>

namespace knightline::test {
namespace {

class TextRecorder : public QPaintEngine, public QPaintDevice {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), sample_(size, QImage::Format_Mono) {}

    std::vector<PaintedText> texts;

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*rect*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawImage(const QRectF& /*rect*/, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QString text = item.text();
        if (text.trimmed().isEmpty())
            return;
        const QTransform toWindow = painter()->deviceTransform();
        const int pixels = QFontInfo(item.font()).pixelSize();
        const double trailing = text.endsWith(' ') ? QFontMetricsF(item.font()).horizontalAdvance(' ') : 0;
        const QRectF rect =
            toWindow.mapRect(QRectF(at.x(), at.y() - pixels * 0.73, item.width() - trailing, pixels * 0.73));
        QRegion room = systemClip().isEmpty() ? sample_.rect() : systemClip();
        if (painter()->hasClipping())
            room &= toWindow.map(painter()->clipRegion());
        const QRegion inner(rect.adjusted(1, 1, -1, -1).toRect());
        if (room.intersects(inner) ||
            room.boundingRect().adjusted(0, -pixels, 0, 2 * pixels).intersects(inner.boundingRect()))
            texts.push_back(
                {text, qRound(pixels * toWindow.m22()), rect & room.boundingRect(), !(inner - room).isEmpty()});
    }

private:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return sample_.width();
        case PdmHeight: return sample_.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return sample_.logicalDpiX();
        }
    }

    QImage sample_;
};

} // namespace

std::vector<PaintedText> paintedTextOf(QWidget& window) {
    TextRecorder recorder(window.size());
    QPainter painter(&recorder);
    window.render(&painter);
    return recorder.texts;
}

QStringList faultsOfPaintedText(QWidget& window, int smallest) {
    QRegion scrollingEdges;
    for (const QScrollArea* area : window.findChildren<QScrollArea*>())
        if (const QRect rect(area->mapTo(&window, QPoint()), area->size());
            area->isVisible() && area->verticalScrollBar()->maximum() > 0)
            scrollingEdges += QRegion(rect) - rect.adjusted(0, 2, 0, -2);
    for (const QPlainTextEdit* box : window.findChildren<QPlainTextEdit*>())
        if (const QRect rect(box->viewport()->mapTo(&window, QPoint()), box->viewport()->size()); box->isVisible())
            scrollingEdges += QRegion(rect.adjusted(0, -box->fontMetrics().height(), 0, box->fontMetrics().height())) -
                              rect.adjusted(0, 2, -2, -2);
    QStringList faults;
    const std::vector<PaintedText> texts = paintedTextOf(window);
    for (auto each = texts.begin(); each != texts.end(); ++each) {
        if (each->pixels < smallest)
            faults << QStringLiteral("'%1' has %2 px").arg(each->text).arg(each->pixels);
        if (each->isClipped &&
            !(each->rect.isEmpty() ? !scrollingEdges.isEmpty() : scrollingEdges.intersects(each->rect.toAlignedRect())))
            faults << QStringLiteral("'%1' is cut off").arg(each->text);
        for (auto other = texts.begin(); other != each; ++other)
            if (const QRectF both = each->rect & other->rect; both.width() > 1.5 && both.height() > 1.5)
                faults << QStringLiteral("'%1' lies on '%2'").arg(each->text, other->text);
    }
    return faults;
}

} // namespace knightline::test
