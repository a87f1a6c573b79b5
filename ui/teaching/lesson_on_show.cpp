#include "ui/teaching/lesson_on_show.h"

#include "core/io/input.h"

#include <nlohmann/json.hpp>

namespace knightline::ui {

namespace {

WorkPart::Writer writerOfLessonOnShow(const Classroom& classroom) {
    if (classroom.lesson() == nullptr)
        return nullptr;
    const Session& session = classroom.session();
    const Slide place = session.isInTask() || session.isReplaying() ? classroom.slide() : slideOf(session);
    return [lesson = *classroom.lesson(), index = classroom.slideIndex(), isDraft = classroom.showsDraft(), place] {
        return nlohmann::json{{"id", lesson.id.toStdString()},
                              {"lesson", lesson.id.isEmpty() ? writeLesson(lesson) : ""},
                              {"slide", index},
                              {"draft", isDraft},
                              {"place", writeLesson({.slides = {place}})}}
            .dump();
    };
}

WorkPart::Restorer readLessonOnShow(const std::string& text, Classroom& classroom) {
    const nlohmann::json kept = nlohmann::json::parse(text);
    const auto lessonAt = [&kept](const char* key) {
        return readLesson(kept.at(key).get<std::string>(), kMaxInputBytes);
    };
    const QString id = QString::fromStdString(kept.at("id"));
    return [&classroom, id, own = id.isEmpty() ? lessonAt("lesson") : Lesson(), index = kept.at("slide").get<int>(),
            isDraft = kept.at("draft").get<bool>(), place = lessonAt("place").slides.front()](bool) {
        const Lesson* lesson = id.isEmpty() ? &own : shippedLesson(id);
        if (lesson == nullptr || index < 0 ||
            index >= std::ssize(lesson->slides)) // Another release has come meanwhile.
            return;
        classroom.start(*lesson, index, isDraft);
        if (classroom.slide().task)
            return;
        classroom.session().document().edit(place.setup, {});
        showPlaceOf(place, classroom.session());
    };
}

} // namespace

void keepLessonOnShow(Classroom& classroom, UnsavedWork& work) {
    work.add(
        {.key = "slide",
         .writer = [&classroom] { return writerOfLessonOnShow(classroom); },
         .read = [&classroom](const std::string& text, const Progress&) { return readLessonOnShow(text, classroom); }});
}

} // namespace knightline::ui
