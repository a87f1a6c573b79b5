#include "ui/export/export.h"

#include "core/support/progress.h"
#include "ui/board/clip.h"
#include "ui/platform/files.h"
#include "ui/session/caption.h"

#include <QtGui>
#include <QtSvg>

namespace knightline::ui {
namespace {

void writeSvg(QIODevice& file, QSize size, const Painting& paint) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect({0, 0}, size));
    svg.setTitle(QStringLiteral("Knightline"));
    svg.setDescription(QString());
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    // Few readers have the bundled font, and without a second choice they would get a serif. In a user's text, Qt
    // escapes the quotes.
    file.write(withClipPaths(buffer.buffer())
                   .toUtf8()
                   .replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")"));
}

void writePdf(QIODevice& file, QSize size, const Painting& paint) {
    QPdfWriter pdf(&file);
    setUpPdf(pdf, size);
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paint(painter);
}

void writePng(QIODevice& file, QSize size, const Painting& paint, const Progress& progress) {
    report(progress, 0);
    const QImage image = imageOf(size, paint);
    report(progress, 0.3);
    image.save(&file, "PNG");
}

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace

QImage imageOf(QSize size, const Painting& paint) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

QImage renderImage(const Picture& picture, std::optional<double> position) {
    return imageOf(picture.size,
                   [&](QPainter& painter) { paintPicture(painter, picture, position.value_or(picture.step)); });
}

void setUpPdf(QPdfWriter& pdf, QSize size) {
    pdf.setCreator(QStringLiteral("Knightline"));
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(size) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
}

void writeStill(const QString& path, QSize size, const Painting& paint, const Progress& progress) {
    const QString ending = endingOf(path);
    if (!isExportName(path) || ending == "gif")
        throw Failure(Tr::tr("%1: the name must end in .png, .svg or .pdf.").arg(path));
    writeAtomically(path, [&](QIODevice& file) {
        if (ending == "svg")
            writeSvg(file, size, paint);
        else if (ending == "pdf")
            writePdf(file, size, paint);
        else
            writePng(file, size, paint, progress);
    });
}

QStringList stillFilters() {
    return {Tr::tr("PNG image (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)")};
}

bool isExportName(const QString& path) {
    return QStringList{"png", "svg", "pdf", "gif"}.contains(endingOf(path));
}

QString exportTo(const QString& path, const Picture& picture, int mostFrames, const Progress& progress) {
    if (!isExportName(path))
        throw Failure(Tr::tr("%1: the name must end in .png, .svg, .pdf or .gif.").arg(path));
    const QString ending = endingOf(path);
    if (ending == "gif") {
        const std::vector<AnimationFrame> frames =
            planAnimation(picture.model.timeline().value_or(Timeline{}), picture.step, mostFrames);
        writeAtomically(path, [&](QIODevice& file) { writeGif(file, picture, frames, progress); });
        return Tr::tr("Wrote %1: %2 steps in %3 frames.")
            .arg(path, countText(picture.step), countText(std::ssize(frames)));
    }
    writeStill(
        path, picture.size, [&picture](QPainter& painter) { paintPicture(painter, picture, picture.step); }, progress);
    return wroteText(path);
}

} // namespace knightline::ui
