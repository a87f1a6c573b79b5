#pragma once

#include "ui/formats/lesson.h"

namespace knightline::ui {

/// Changes a lesson's list of slides, and takes changes back. What is typed into the slides meanwhile stays.
/// Each function returns the row to select.
class SlideHistory {
public:
    using Slides = std::vector<Slide>;

    int insert(Slides& slides, int row, Slide slide);
    int remove(Slides& slides, int row);
    int swap(Slides& slides, int row, int other);
    /// The slide keeps its words.
    int replaceView(Slides& slides, int row, Slide view);
    int replacePicture(Slides& slides, int row, QByteArray picture);

    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    int undo(Slides& slides) { return shift(slides, done_, undone_); }
    int redo(Slides& slides) { return shift(slides, undone_, done_); }

private:
    /// Made a second time, it undoes itself.
    using Change = std::function<int(Slides&)>;

    int make(Slides& slides, Change change);
    static int shift(Slides& slides, std::vector<Change>& from, std::vector<Change>& to);

    std::vector<Change> done_;
    std::vector<Change> undone_;
};

} // namespace knightline::ui
