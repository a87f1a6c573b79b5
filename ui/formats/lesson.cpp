#include "ui/formats/lesson.h"

#include "ui/session/slide_scope.h"

#include <QtCore>

namespace knightline::ui {

QString Lesson::worded(const QString& text) const {
    return id.isEmpty() || text.isEmpty() ? text : QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

Slide slideOf(const Session& session) {
    ViewState view = session.view().with(SlideScope());
    view.isAsking = false;
    std::vector<Mark> marks;
    std::ranges::copy_if(session.model().marks, std::back_inserter(marks),
                         [](const Mark& each) { return each.kind == Mark::Kind::Pointer; });
    std::ranges::stable_partition(marks, [](const Mark& each) { return each.from.has_value(); }); // As a file has them.
    return {.setup = session.setup(),
            .view = view,
            .step = session.playback().step(),
            .until = session.playback().step(),
            .zoom = session.zoomedSquares(),
            .marks = marks};
}

void showPlaceOf(const Slide& slide, Session& session) {
    session.setView(slide.view);
    session.playback().seek(slide.step);
    session.zoomTo(slide.zoom);
    session.setMarks(slide.marks);
}

const std::vector<Lesson>& shippedLessons() {
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> all;
        for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            QFile file(entry.filePath());
            all.push_back(readLesson(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string()));
            all.back().id = entry.baseName();
        }
        return all;
    }();
    return lessons;
}

const Lesson* shippedLesson(const QString& id) {
    if (id.isEmpty()) // So that a start without a lesson reads none.
        return nullptr;
    const auto found = std::ranges::find(shippedLessons(), id, &Lesson::id);
    return found != shippedLessons().end() ? &*found : nullptr;
}

} // namespace knightline::ui
