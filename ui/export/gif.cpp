#include "core/support/progress.h"
#include "ui/export/export.h"
#include "ui/text/words.h"

#include <QIODevice>

#include <cgif.h>

namespace knightline::ui {
namespace {

int differenceOf(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + 2 * std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

/// One set of colours for all frames, so that nothing flickers and unchanged pixels cost nothing.
class Palette {
public:
    /// The commonest colours of the samples, leaving out any that is close to one already taken.
    explicit Palette(const QList<QImage>& samples) {
        QHash<QRgb, int> counts;
        for (const QImage& image : samples)
            for (const QRgb pixel : pixelsOf(image))
                ++counts[pixel];
        std::vector<std::pair<int, QRgb>> commonest;
        for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry)
            commonest.emplace_back(entry.value(), entry.key());
        std::ranges::sort(commonest, std::greater());
        constexpr std::size_t kMostColours = 255; // cgif needs one more for "unchanged".
        for (const auto& [count, colour] : commonest) {
            const int apart = colours_.size() < 24 ? 4 : 22;
            if (colours_.size() < kMostColours &&
                (colours_.empty() || differenceOf(colour, colours_[nearest(colour)]) >= apart))
                colours_.push_back(colour);
        }
    }

    std::vector<std::uint8_t> bytes() const {
        std::vector<std::uint8_t> channels;
        for (const QRgb colour : colours_)
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)})
                channels.push_back(static_cast<std::uint8_t>(channel));
        return channels;
    }

    std::vector<std::uint8_t> indexesOf(const QImage& image) {
        std::vector<std::uint8_t> indexes(pixelsOf(image).size());
        std::optional<QRgb> last;
        std::uint8_t index = 0;
        std::ranges::transform(pixelsOf(image), indexes.begin(), [&](QRgb pixel) {
            if (std::exchange(last, pixel) != pixel)
                index = known_.contains(pixel) ? known_.value(pixel) : *known_.insert(pixel, nearest(pixel));
            return index;
        });
        return indexes;
    }

private:
    static std::span<const QRgb> pixelsOf(const QImage& image) {
        return {reinterpret_cast<const QRgb*>(image.constBits()),
                static_cast<std::size_t>(image.width()) * image.height()};
    }
    std::uint8_t nearest(QRgb pixel) const {
        return static_cast<std::uint8_t>(
            std::ranges::min_element(colours_, {}, [pixel](QRgb colour) { return differenceOf(colour, pixel); }) -
            colours_.begin());
    }

    std::vector<QRgb> colours_;
    QHash<QRgb, std::uint8_t> known_;
};

/// `count` frames that end at `to`, evenly after `from`.
void spread(std::vector<AnimationFrame>& frames, double from, double to, int count, int centiseconds) {
    for (int i = 1; i <= count; ++i)
        frames.push_back({i == count ? to : from + (to - from) * i / count, centiseconds});
}

} // namespace

std::vector<AnimationFrame> planAnimation(const Timeline& timeline, int lastStep, int mostFrames) {
    const int still = std::min(timeline.stillSteps, lastStep);
    const std::span<const int> hopSteps = std::span(timeline.hops).first(std::min(lastStep, timeline.length()) - still);
    const int hops = std::reduce(hopSteps.begin(), hopSteps.end());
    const int budget = mostFrames - 1;
    const int hopBudget = budget - std::min(still, budget * 3 / 4);

    constexpr int kFramesPerHop = 4;
    const int perHop = hops > 0 ? std::min(kFramesPerHop, hopBudget / hops) : 0;
    const int stillFrames = std::min(still, budget - (perHop > 0 ? perHop * hops : std::min(hops, hopBudget)));
    std::vector<AnimationFrame> frames{{0, 100}};
    spread(frames, 0, still, stillFrames, std::clamp(1500 / std::max(1, stillFrames), 6, 60));
    for (AnimationFrame& frame : frames)
        frame.position = std::round(frame.position);

    if (perHop == 0 && hops > 0)
        spread(frames, still, still + static_cast<double>(hopSteps.size()), hopBudget, 6);
    for (int step = 0; perHop > 0 && step < std::ssize(hopSteps); ++step) {
        spread(frames, still + step, still + step + 1, hopSteps[step] * perHop, hops > 60 ? 6 : 24 / perHop);
        if (timeline.stillSteps == 0) // Time to read a capture's caption.
            frames.back().centiseconds = 100;
    }
    frames.back().centiseconds = 300;
    return frames;
}

void writeGif(QIODevice& file, const Picture& picture, const std::vector<AnimationFrame>& frames,
              const Progress& progress) {
    Palette palette({renderImage(picture, 0), renderImage(picture, frames[frames.size() / 2].position),
                     renderImage(picture, frames.back().position)});
    std::vector<std::uint8_t> colours = palette.bytes();
    CGIF_Config config{};
    config.pGlobalPalette = colours.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(picture.size.width());
    config.height = static_cast<std::uint16_t>(picture.size.height());
    config.pContext = &file;
    // A failed write is the file's to report, with its cause.
    config.pWriteFn = [](void* device, const std::uint8_t* bytes, std::size_t count) {
        static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count));
        return 0;
    };
    const auto close = [](CGIF* open) { return cgif_close(open); };
    std::unique_ptr<CGIF, decltype(close)> gif(cgif_newgif(&config));
    bool encoded = gif != nullptr;
    for (std::size_t i = 0; encoded && i < frames.size(); ++i) {
        report(progress, static_cast<double>(i) / static_cast<double>(frames.size()));
        std::vector<std::uint8_t> indexes = palette.indexesOf(renderImage(picture, frames[i].position));
        CGIF_FrameConfig frame{};
        frame.pImageData = indexes.data();
        frame.delay = static_cast<std::uint16_t>(frames[i].centiseconds);
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        encoded = cgif_addframe(gif.get(), &frame) == CGIF_OK;
    }
    if (!encoded || close(gif.release()) != CGIF_OK)
        throw Failure(Tr::tr("The GIF could not be encoded."));
}

} // namespace knightline::ui
