#include "ui/teaching/lesson_drafts.h"

#include "core/io/input.h"
#include "ui/look/look.h"
#include "ui/teaching/lesson_editor.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QTimer>

namespace knightline::ui {

LessonDrafts::LessonDrafts(QMainWindow& window, Classroom& classroom, Files& files, FitCheck checkFit)
    : window_(window), checkFit_(std::move(checkFit)), classroom_(classroom), files_(files) {
    files.work().add(draftPart());
}

void LessonDrafts::rebuildEditor() {
    if (editor_.isNull())
        return;
    const std::unique_ptr<LessonEditor> old(editor_.data());
    const bool isWanted = old->isVisible() || awaitsReturn_;
    awaitsReturn_ = isWanted && classroom_.session().isPresenting();
    makeEditor()->takeOver(*old);
    editor_->setVisible(isWanted && !awaitsReturn_);
}

LessonEditor* LessonDrafts::makeEditor() {
    auto* fresh = new LessonEditor(&window_, classroom_, files_, checkFit_);
    window_.addDockWidget(Qt::RightDockWidgetArea, fresh);
    window_.resizeDocks({fresh}, {scaled(340)}, Qt::Horizontal);
    if (window_.width() < scaled(980)) { // Beside the window, which has no room to give.
        fresh->setFloating(true);
        fresh->move(window_.frameGeometry().topRight());
        QTimer::singleShot(0, fresh, [fresh] { keepOnScreen(*fresh); });
    }
    connect(fresh, &LessonEditor::draftChanged, &files_.work(), &UnsavedWork::noteChange);
    editor_ = fresh;
    return fresh;
}

LessonEditor& LessonDrafts::editor() {
    if (editor_.isNull())
        makeEditor();
    editor_->show();
    return *editor_;
}

bool LessonDrafts::hasDraft() const {
    return !editor_.isNull() && !editor_->draft().slides.empty();
}

std::optional<Lesson> LessonDrafts::draft() const {
    return hasDraft() ? std::optional(editor_->draft()) : std::nullopt;
}

bool LessonDrafts::hasUnsavedLesson() const {
    return hasDraft() && editor_->isWindowModified();
}

WorkPart LessonDrafts::draftPart() {
    return {.key = kDraftKey,
            .writer = [this]() -> WorkPart::Writer {
                if (!hasDraft())
                    return nullptr;
                return [lesson = editor_->draft()] { return writeLesson(lesson); };
            },
            .read = [this](const std::string& text, const Progress& progress) -> WorkPart::Restorer {
                return [this, draft = readLesson(text, kMaxInputBytes, progress)](bool wasUnsaved) {
                    editor().resume(draft, wasUnsaved);
                    editor_->setVisible(wasUnsaved);
                };
            },
            .name = [] { return Tr::tr("your lesson"); },
            .isUnsaved = [this] { return hasUnsavedLesson(); },
            .save = [this](bool asksForName, const std::function<void()>& then) { editor_->save(asksForName, then); },
            .oldSuffix = ".lesson"};
}

} // namespace knightline::ui
