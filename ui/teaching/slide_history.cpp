#include "ui/teaching/slide_history.h"

#include "ui/formats/set_tasks.h"

namespace knightline::ui {
namespace {

/// Puts in the slide that it holds, or takes one out and holds it.
auto inOrOut(int row, std::optional<Slide> slide) {
    return [row, held = std::move(slide)](SlideHistory::Slides& slides) mutable {
        if (held) {
            slides.insert(slides.begin() + row, *std::exchange(held, std::nullopt));
        } else {
            held = std::move(slides[row]);
            slides.erase(slides.begin() + row);
        }
        return std::min(row, static_cast<int>(slides.size()) - 1);
    };
}

} // namespace

int SlideHistory::insert(Slides& slides, int row, Slide slide) {
    return make(slides, inOrOut(row, std::move(slide)));
}

int SlideHistory::remove(Slides& slides, int row) {
    return make(slides, inOrOut(row, std::nullopt));
}

int SlideHistory::swap(Slides& slides, int row, int other) {
    return make(slides, [row, other](Slides& all) mutable {
        std::swap(all[row], all[other]);
        std::swap(row, other);
        return row;
    });
}

int SlideHistory::replaceView(Slides& slides, int row, Slide view) {
    return make(slides, [row, held = std::move(view)](Slides& all) mutable {
        std::swap(all[row], held);
        for (QString Slide::* words : kSlideTexts)
            std::swap(all[row].*words, held.*words);
        std::swap(all[row].isMarkdown, held.isMarkdown);
        std::swap(all[row].revealsItems, held.revealsItems);
        std::swap(all[row].picture, held.picture);
        std::swap(all[row].isWordsOnly, held.isWordsOnly);
        std::swap(all[row].expected, held.expected);
        std::swap(all[row].task, held.task);
        if (all[row].task)
            setTask(all[row], *all[row].task);
        return row;
    });
}

int SlideHistory::replacePicture(Slides& slides, int row, QByteArray picture) {
    return make(slides, [row, held = std::move(picture)](Slides& all) mutable {
        std::swap(all[row].picture, held);
        return row;
    });
}

int SlideHistory::make(Slides& slides, Change change) {
    undone_ = {std::move(change)};
    return redo(slides);
}

int SlideHistory::shift(Slides& slides, std::vector<Change>& from, std::vector<Change>& to) {
    to.push_back(std::move(from.back()));
    from.pop_back();
    return to.back()(slides);
}

} // namespace knightline::ui
