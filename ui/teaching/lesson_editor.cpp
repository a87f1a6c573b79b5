#include "ui/teaching/lesson_editor.h"

#include "ui/controls/dialogs.h"
#include "ui/controls/layout.h"
#include "ui/platform/file_dialogs.h"
#include "ui/platform/files.h"
#include "ui/text/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

QString entryFor(const Slide& slide, int row) {
    return QStringLiteral("%1. %2").arg(
        QString::number(row + 1), slide.text.isEmpty() ? Tr::tr("(no text yet)") : slide.text.simplified().left(80));
}

} // namespace

LessonEditor::LessonEditor(QWidget* window, Classroom& classroom, Files& files)
    : QDialog(window), classroom_(classroom), files_(files), title_(new QLineEdit), list_(new QListWidget),
      text_(new QPlainTextEdit), question_(new QLineEdit), answer_(new QLineEdit),
      playsOn_(new QCheckBox(Tr::tr("Page Down steps to the end before the next slide"))) {
    setObjectName("lessonEditor");
    setWindowTitle(Tr::tr("My lesson") + "[*]");
    auto* form = new QFormLayout;
    const auto addField = [form](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        form->addRow(label, field);
    };
    addField("lessonTitle", Tr::tr("Title"), title_);
    addField("slides", Tr::tr("Slides"), list_);
    form->addRow(makeListButtons());
    addField("slideTextField", Tr::tr("Text"), text_);
    addField("questionField", Tr::tr("Question"), question_);
    addField("answerField", Tr::tr("Answer"), answer_);
    form->addRow(QString(), playsOn_);
    text_->setTabChangesFocus(true);
    text_->setPlaceholderText(Tr::tr("{moves}, {expanded} and {total} become the solver's numbers."));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({form,
                      row({pushButton("tryLesson", Tr::tr("Show this slide"),
                                      [this] {
                                          if (selected() == nullptr)
                                              return;
                                          classroom_.start(lesson_);
                                          classroom_.showSlide(list_->currentRow());
                                      }),
                           pushButton("replaceView", Tr::tr("Use the current view"),
                                      [this] {
                                          if (selected() != nullptr)
                                              showChange(history_.replaceView(lesson_.slides, list_->currentRow(),
                                                                              slideOf(classroom_.session())));
                                      }),
                           Item::space()}),
                      row({Item::space(),
                           pushButton("giveLesson", Tr::tr("Start the lesson"),
                                      [this] {
                                          if (lesson_.slides.empty())
                                              return;
                                          classroom_.start(lesson_);
                                          hide(); // The draft stays, for the next slide that is added.
                                      }),
                           pushButton("saveLesson", Tr::tr("Save…"), [this] { save(); })})}));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(scaled(430), scaled(500));
    // Over the side rather than the board.
    QDialog::move(window->mapToGlobal(QPoint(std::max(0, window->width() - width() - 10), scaled(80))));

    connect(list_, &QListWidget::currentRowChanged, this, &LessonEditor::showTexts);
    connect(text_, &QPlainTextEdit::textChanged, this, &LessonEditor::takeTexts);
    connect(playsOn_, &QCheckBox::clicked, this, [this](bool on) {
        selected()->until = on ? Playback::kEnd : selected()->step;
        takeTexts();
    });
    for (QLineEdit* field : {title_, question_, answer_}) {
        field->setMaxLength(kLongestSlideText);
        connect(field, &QLineEdit::textEdited, this, &LessonEditor::takeTexts);
    }
    showDraft({}, {}, false);
}

QBoxLayout* LessonEditor::makeListButtons() {
    const auto move = [this](int by) {
        if (const int to = list_->currentRow() + by; selected() != nullptr && to >= 0 && to < list_->count())
            showChange(history_.swap(lesson_.slides, list_->currentRow(), to));
    };
    const auto remove = [this] {
        if (selected() != nullptr)
            showChange(history_.remove(lesson_.slides, list_->currentRow()));
        list_->setFocus(); // A text field would keep Ctrl+Z for itself.
    };
    undo_ = addAction(icon("undo"), Tr::tr("Undo"), QKeySequence::Undo, this,
                      [this] { showChange(history_.undo(lesson_.slides)); });
    redo_ = addAction(icon("redo"), Tr::tr("Redo"), this, [this] { showChange(history_.redo(lesson_.slides)); });
    redo_->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    undo_->setObjectName("undoSlides");
    redo_->setObjectName("redoSlides");
    return row({pushButton("addView", Tr::tr("Add this view"), [this] { addCurrentView(); }),
                pushButton("moveUp", Tr::tr("Up"), [move] { move(-1); }),
                pushButton("moveDown", Tr::tr("Down"), [move] { move(1); }),
                pushButton("removeSlide", Tr::tr("Remove"), remove), toolButton(undo_), toolButton(redo_)});
}

void LessonEditor::noteDraft(bool modified) {
    setWindowModified(modified);
    undo_->setEnabled(history_.canUndo());
    redo_->setEnabled(history_.canRedo());
    Q_EMIT draftChanged();
}

Slide* LessonEditor::selected() {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(lesson_.slides) ? &lesson_.slides[row] : nullptr;
}

void LessonEditor::addCurrentView() {
    if (lesson_.slides.size() == kMostSlides) {
        Q_EMIT classroom_.session().failed(Tr::tr("A lesson needs a list of 1 to %1 slides.").arg(kMostSlides));
        return;
    }
    showChange(history_.insert(lesson_.slides, list_->currentRow() + 1, slideOf(classroom_.session())));
    activateWindow();
    text_->setFocus();
}

void LessonEditor::edit(const Lesson& lesson) {
    whenSafeToDiscard([this, lesson] {
        Lesson copy{{}, lesson.worded(lesson.title), lesson.slides};
        for (Slide& slide : copy.slides)
            for (QString* text : {&slide.text, &slide.question, &slide.answer})
                *text = lesson.worded(*text);
        showDraft(std::move(copy), lesson.id.isEmpty() ? files_.lessonFile() : KnownFile(), false);
    });
}

void LessonEditor::showChange(int row) {
    showList(row);
    noteDraft(true);
}

void LessonEditor::showList(int row) {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Slide& slide : lesson_.slides)
        list_->addItem(entryFor(slide, list_->count()));
    list_->setCurrentRow(row);
    showTexts();
}

void LessonEditor::showTexts() {
    const Slide slide = selected() != nullptr ? *selected() : Slide{};
    const QSignalBlocker quiet(text_);
    text_->setPlainText(slide.text);
    question_->setText(slide.question);
    answer_->setText(slide.answer);
    playsOn_->setChecked(slide.until > slide.step);
    for (QWidget* field : std::initializer_list<QWidget*>{text_, question_, answer_, playsOn_})
        field->setEnabled(selected() != nullptr);
}

void LessonEditor::takeTexts() {
    noteDraft(true);
    lesson_.title = title_->text();
    if (Slide* slide = selected()) {
        slide->text = text_->toPlainText();
        slide->question = question_->text();
        slide->answer = answer_->text();
        list_->currentItem()->setText(entryFor(*slide, list_->currentRow()));
    }
}

void LessonEditor::save(const std::function<void()>& then) {
    askForFileToWrite(this, Tr::tr("Save the lesson"), file_.path().isEmpty() ? "my.lesson" : file_.path(),
                      {Tr::tr("Knightline lesson (*.lesson)")}, [this, then](const QString& path) {
                          if (!files_.refusesToReplace(path))
                              write(path, file_, then);
                      });
}

void LessonEditor::write(const QString& path, const KnownFile& expected, const std::function<void()>& then) {
    struct Written {
        KnownFile file;
        QStringList warnings;
    };
    saveJob_.start(
        [lesson = lesson_, path, expected](const Progress&) -> std::optional<Written> {
            if (expected.hasChangedAt(path))
                return std::nullopt;
            const std::string text = writeLesson(lesson);
            const Lesson reopened = readLesson(text); // What students could not open is not saved.
            writeAtomically(path, text);
            return Written{{path, text}, reopened.warnings};
        },
        [this, lesson = lesson_, path, then](const std::optional<Written>& written) {
            if (!written)
                return askToReplaceChanged(
                    this, path, [this, path, then] { write(path, {}, then); }, [this, then] { save(then); });
            file_ = written->file;
            noteDraft(lesson != lesson_);
            if (!written->warnings.isEmpty())
                Q_EMIT classroom_.session().warned(written->warnings.join('\n'));
            if (then)
                whenSafeToDiscard(then);
        },
        [this](const std::exception_ptr& error) {
            askWhether(this, describe(error), QMessageBox::Ok, [](QMessageBox::StandardButton) {});
        });
}

void LessonEditor::whenSafeToDiscard(const std::function<void()>& then) {
    const auto discard = [this, then] {
        showDraft({}, {}, false);
        then();
    };
    if (isWindowModified())
        askToSave(
            this, Tr::tr("Your lesson has unsaved changes. Save them first?"), [this, then] { save(then); }, discard);
    else
        discard();
}

void LessonEditor::reject() {
    whenSafeToDiscard([this] { QDialog::reject(); });
}

void LessonEditor::takeOver(const LessonEditor& old) {
    showDraft(old.lesson_, old.file_, false);
    history_ = old.history_;
    noteDraft(old.isWindowModified());
    setGeometry(old.geometry());
    setVisible(old.isVisible());
}

void LessonEditor::showDraft(Lesson lesson, const KnownFile& file, bool modified) {
    lesson_ = std::move(lesson);
    history_ = {};
    file_ = file;
    title_->setText(lesson_.title);
    showList(std::min(0, static_cast<int>(lesson_.slides.size()) - 1));
    noteDraft(modified);
}

} // namespace knightline::ui
