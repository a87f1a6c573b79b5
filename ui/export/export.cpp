#include "ui/export/export.h"

#include "core/support/progress.h"
#include "ui/board/clip.h"
#include "ui/platform/files.h"
#include "ui/session/caption.h"

#include <QtGui>
#include <QtSvg>

namespace knightline::ui {
namespace {

void writeSvg(QIODevice& file, const Picture& picture) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(picture.size);
    svg.setViewBox(QRect({0, 0}, picture.size));
    svg.setTitle(QStringLiteral("Knightline"));
    svg.setDescription(QString());
    QPainter painter(&svg);
    paintPicture(painter, picture, picture.step);
    painter.end();
    // Few readers have the bundled font, and without a second choice they would get a serif. In a user's text, Qt
    // escapes the quotes.
    file.write(withClipPaths(buffer.buffer())
                   .toUtf8()
                   .replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")"));
}

void writePdf(QIODevice& file, const Picture& picture) {
    QPdfWriter pdf(&file);
    pdf.setCreator(QStringLiteral("Knightline"));
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(picture.size) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paintPicture(painter, picture, picture.step);
}

void writePng(QIODevice& file, const Picture& picture, const Progress& progress) {
    report(progress, 0);
    const QImage image = renderImage(picture);
    report(progress, 0.3);
    image.save(&file, "PNG");
}

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace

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
    writeAtomically(path, [&](QIODevice& file) {
        if (ending == "svg")
            writeSvg(file, picture);
        else if (ending == "pdf")
            writePdf(file, picture);
        else
            writePng(file, picture, progress);
    });
    return Tr::tr("Wrote %1.").arg(path);
}

} // namespace knightline::ui
