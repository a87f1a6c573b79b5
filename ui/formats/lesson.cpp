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
            .step = session.playback().stepToKeep(),
            .until = session.playback().stepToKeep(),
            .zoom = session.zoomedSquares(),
            .marks = marks};
}

void showPlaceOf(const Slide& slide, Session& session) {
    session.setView(slide.view);
    session.playback().seek(slide.step);
    session.zoomTo(slide.zoom);
    session.setMarks(slide.marks);
}

namespace {

constexpr qsizetype kHeadBytes = 300;

QByteArray shippedText(const QString& id) {
    QFile file(":/lessons/" + id + ".lesson");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

const std::vector<Lesson>& shippedTitles() {
    static const std::vector<Lesson> titles = [] {
        std::vector<Lesson> all;
        for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            // The lesson's own title stands before those of its slides.
            const QString text = shippedText(entry.baseName()).left(kHeadBytes);
            all.push_back({entry.baseName(), text.section("\"title\": \"", 1, 1).section('"', 0, 0), {}});
        }
        return all;
    }();
    return titles;
}

const std::vector<Lesson>& shippedLessons() {
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> all;
        for (const Lesson& each : shippedTitles()) {
            all.push_back(readLesson(shippedText(each.id).toStdString()));
            all.back().id = each.id;
        }
        return all;
    }();
    return lessons;
}

const Lesson* shippedLesson(const QString& id) {
    if (std::ranges::count(shippedTitles(), id, &Lesson::id) == 0) // So that a start without a lesson reads none.
        return nullptr;
    return &*std::ranges::find(shippedLessons(), id, &Lesson::id);
}

} // namespace knightline::ui
