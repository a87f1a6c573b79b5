#include "ui/teaching/lesson_editor.h"

#include "ui/controls/markdown_text.h"
#include "ui/controls/ranked_column.h"
#include "ui/formats/set_tasks.h"
#include "ui/platform/abilities.h"
#include "ui/platform/file_dialogs.h"
#include "ui/teaching/task_fields.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

int rowOf(QGridLayout& grid, const QWidget* widget) {
    std::array<int, 4> place{};
    grid.getItemPosition(grid.indexOf(widget), place.data(), &place[1], &place[2], &place[3]);
    return place[0];
}

QString entryFor(const Slide& slide, int row) {
    const QString words = !slide.title.isEmpty() ? slide.title : slide.task ? titleOf(*slide.task) : slide.text;
    return QStringLiteral("%1. %2").arg(QString::number(row + 1),
                                        words.isEmpty() ? Tr::tr("(no text yet)") : words.simplified().left(80));
}

} // namespace

LessonEditor::LessonEditor(QWidget* window, Classroom& classroom, Files& files, FitCheck checkFit)
    : QDockWidget(window), classroom_(classroom), files_(files), title_(new QLineEdit), list_(new QListWidget),
      text_(new QPlainTextEdit), question_(new QLineEdit), answer_(new QLineEdit),
      playsOn_(new QCheckBox(Tr::tr("Run to the end"))), heading_(new QLineEdit), notes_(new QPlainTextEdit),
      markdown_(new QCheckBox("Markdown")), wordsOnly_(new QCheckBox(Tr::tr("No board"))),
      crowded_(plainLabel(Tr::tr("This slide does not fit the screen. Shorten it, or split it."), true)),
      warnings_(plainLabel({}, true)), reveals_(new QCheckBox(Tr::tr("A list item a click"))), expected_(new QLineEdit),
      choices_(new QLineEdit), task_(new TaskFields([this](const std::optional<Task>& task) { takeTask(task); })),
      checkFit_(std::move(checkFit)) {
    setProperty("work", kDraftKey);
    setObjectName("lessonEditor");
    setWindowTitle(Tr::tr("My lesson") + "[*]");
    setFeatures(DockWidgetClosable);
    const auto give = [this](int slide) {
        if (selected() == nullptr)
            return false;
        classroom_.start(lesson_, slide, true);
        return true;
    };

    auto* content = new Scroller(framed(
        column({{makeForm(), 1},
                warnings_,
                crowded_,
                row({pushButton("tryLesson", Tr::tr("Show this slide"), [this, give] { give(list_->currentRow()); }),
                     pushButton("replaceView", Tr::tr("Use the current view"), [this] { replaceView(); })}),
                // The draft stays, for the next slide that is added.
                row({pushButton("giveLesson", Tr::tr("Start the lesson"), [this, give] { setHidden(give(0)); }),
                     pushButton("saveLesson", Tr::tr("Save…"), [this] { save(true); })})},
               4),
        "", 4));
    content->setMinimumWidth(scaled(340));
    setWidget(content);
    resize(scaled(340), scaled(560));
    connectFields();
    showList(-1);
    undo_->setEnabled(false);
    redo_->setEnabled(false);
}

QLayout* LessonEditor::makeForm() {
    QGridLayout* form = form_ = new QGridLayout;
    form->setVerticalSpacing(4);
    form->setColumnStretch(1, 1);
    const auto addField = [form](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        const int row = form->rowCount();
        form->addWidget(plainLabel(label), row, 0, field->inherits("QLineEdit") ? Qt::AlignVCenter : Qt::AlignTop);
        form->addWidget(field, row, 1);
        form->setRowStretch(row, field->inherits("QLineEdit") ? 0 : 1);
    };
    addField("lessonTitle", Tr::tr("Lesson"), title_);
    addField("slides", Tr::tr("Slides"), list_);
    form->addLayout(makeListButtons(), form->rowCount(), 0, 1, 2);
    addField("headingField", Tr::tr("Title"), heading_);
    addField("slideTextField", Tr::tr("Text"), text_);
    addField("questionField", Tr::tr("Question"), question_);
    addField("answerField", Tr::tr("Answer"), answer_);
    addField("expectedField", Tr::tr("Expects"), expected_);
    addField("choicesField", Tr::tr("Choices"), choices_);
    expected_->setPlaceholderText(Tr::tr("{moves}, 7, or the place of a choice"));
    choices_->setPlaceholderText(Tr::tr("Yes | No"));
    addField("notesField", Tr::tr("Notes"), notes_);
    form->addWidget(plainLabel(Tr::tr("Task")), form->rowCount(), 0, Qt::AlignTop);
    form->addWidget(task_, form->rowCount() - 1, 1);
    form->addLayout(row({markdown_, wordsOnly_, playsOn_}), form->rowCount(), 0, 1, 2);
    picture_ = pushButton("slidePictureButton", {},
                          [this] { selected()->picture.isEmpty() ? choosePicture() : takePicture({}); });
    form->addLayout(row({{reveals_, 1}, picture_}), form->rowCount(), 0, 1, 2);
    reveals_->setObjectName("reveals");
    if (abilities().ownsWindow) // A browser gives the page no pasted picture.
        picture_->setToolTip(Tr::tr("Or paste one into the text."));
    text_->installEventFilter(this);
    for (QWidget* box : std::initializer_list<QWidget*>{list_, text_, notes_}) {
        box->setMinimumHeight(scaled(box == notes_ ? 44 : 64));
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    }
    markdown_->setObjectName("markdown");
    wordsOnly_->setObjectName("wordsOnly");
    playsOn_->setObjectName("playsOn");
    crowded_->setObjectName("crowded");
    warnings_->setObjectName("slideWarnings");
    for (QLabel* warning : {crowded_, warnings_}) {
        warning->setStyleSheet("font-weight: bold; color: " + theme().bad.name());
        warning->hide();
    }
    text_->setPlaceholderText(Tr::tr("{moves}, {expanded} and {total} become the solver's numbers."));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return form;
}

void LessonEditor::connectFields() {
    connect(list_, &QListWidget::currentRowChanged, this, &LessonEditor::showTexts);
    for (QPlainTextEdit* box : {text_, notes_}) {
        box->setTabChangesFocus(true);
        connect(box, &QPlainTextEdit::textChanged, this, &LessonEditor::takeTexts);
    }
    connect(playsOn_, &QCheckBox::clicked, this, [this](bool on) {
        selected()->until = on ? Playback::kEnd : selected()->step;
        takeTexts();
    });
    for (QCheckBox* box : {markdown_, wordsOnly_, reveals_})
        connect(box, &QCheckBox::clicked, this, &LessonEditor::takeTexts);
    for (QLineEdit* field : {title_, heading_, question_, answer_, expected_, choices_}) {
        field->setMaxLength(kLongestSlideText);
        connect(field, &QLineEdit::textEdited, this, &LessonEditor::takeTexts);
    }
    fitTimer_.setSingleShot(true);
    fitTimer_.setInterval(400);
    connect(&fitTimer_, &QTimer::timeout, this, &LessonEditor::checkFit);
}

void LessonEditor::checkFit() {
    if (selected() == nullptr || !isVisible())
        return crowded_->hide();
    checkFit_(lesson_, list_->currentRow(), [label = QPointer(crowded_)](bool fits) {
        if (label != nullptr)
            label->setHidden(fits);
    });
}

// While the focus is in here, the keys for undo are the list's, and not the board's.
bool LessonEditor::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QDockWidget::event(event);
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    QAction* action = keys == QKeySequence::Undo                                               ? undo_
                      : keys == QKeySequence("Ctrl+Shift+Z") || keys == QKeySequence("Ctrl+Y") ? redo_
                                                                                               : nullptr;
    if (action == nullptr)
        return QDockWidget::event(event);
    if (event->type() == QEvent::KeyPress && action->isEnabled())
        action->trigger();
    event->accept();
    return true;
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
    undo_ = addAction(icon("undo"), Tr::tr("Undo"), this, [this] { showChange(history_.undo(lesson_.slides)); });
    redo_ = addAction(icon("redo"), Tr::tr("Redo"), this, [this] { showChange(history_.redo(lesson_.slides)); });
    undo_->setObjectName("undoSlides");
    redo_->setObjectName("redoSlides");
    return column({row({pushButton("addView", Tr::tr("Add this view"), [this] { addCurrentView(); }), toolButton(undo_),
                        toolButton(redo_)}),
                   row({pushButton("moveUp", Tr::tr("Up"), [move] { move(-1); }),
                        pushButton("moveDown", Tr::tr("Down"), [move] { move(1); }),
                        pushButton("removeSlide", Tr::tr("Remove"), remove)})},
                  4);
}

void LessonEditor::noteDraft(bool modified) {
    setWindowModified(modified);
    undo_->setEnabled(history_.canUndo());
    redo_->setEnabled(history_.canRedo());
    classroom_.followDraft(lesson_);
    Q_EMIT draftChanged();
}

Slide* LessonEditor::selected() {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(lesson_.slides) ? &lesson_.slides[row] : nullptr;
}

void LessonEditor::addCurrentView() {
    if (lesson_.slides.size() == kMostSlides) {
        classroom_.session().fail(Tr::tr("A lesson needs a list of 1 to %1 slides.").arg(kMostSlides));
        return;
    }
    showChange(history_.insert(lesson_.slides, list_->currentRow() + 1, slideOf(classroom_.session())));
    activateWindow();
    text_->setFocus();
}

void LessonEditor::replaceView() {
    const Slide* old = selected();
    if (old == nullptr)
        return;
    Slide view = slideOf(classroom_.session());
    if (old->until > old->step) // It goes on running, as far as it did if it can.
        view.until = old->until > view.step ? old->until : Playback::kEnd;
    showChange(history_.replaceView(lesson_.slides, list_->currentRow(), std::move(view)));
}

void LessonEditor::editLessonOnShow() {
    const Lesson lesson = *classroom_.lesson();
    if (classroom_.showsDraft() || lesson == lesson_) {
        classroom_.setShowsDraft(true);
        return showList(classroom_.slideIndex());
    }
    files_.work().whenSafeToDiscard({kDraftKey}, [this, lesson] {
        Lesson copy{{}, lesson.worded(lesson.title), lesson.slides};
        for (Slide& slide : copy.slides)
            for (QString Slide::* text : kSlideTexts)
                slide.*text = lesson.worded(slide.*text);
        const bool isStillOnShow = classroom_.lesson() != nullptr && *classroom_.lesson() == lesson;
        classroom_.setShowsDraft(isStillOnShow);
        showDraft(std::move(copy), files_.fileOf(lesson), false);
        showList(isStillOnShow ? classroom_.slideIndex() : 0);
    });
}

void LessonEditor::startAnew() {
    files_.work().whenSafeToDiscard({kDraftKey}, [this] { resume({}, false); });
}

void LessonEditor::resume(Lesson draft, bool isUnsaved) {
    classroom_.setShowsDraft(false);
    showDraft(std::move(draft), {}, isUnsaved);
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
    const QSignalBlocker quietNotes(notes_);
    text_->setPlainText(slide.text);
    notes_->setPlainText(slide.notes);
    heading_->setText(slide.title);
    wordsOnly_->setChecked(slide.isWordsOnly);
    reveals_->setChecked(slide.revealsItems);
    picture_->setText(slide.picture.isEmpty() ? Tr::tr("Add a picture…") : Tr::tr("Remove the picture"));
    // A plain text that Markdown would change stays plain.
    markdown_->setChecked(slide.isMarkdown || !(hasMarkup(slide.text) || hasMarkup(slide.notes)));
    fitTimer_.start();
    question_->setText(slide.question);
    answer_->setText(slide.answer);
    expected_->setText(slide.expected);
    choices_->setText(slide.choices);
    task_->display(slide.task);
    playsOn_->setChecked(slide.until > slide.step);
    showWarnings();
    for (QWidget* field :
         std::initializer_list<QWidget*>{heading_, text_, question_, answer_, expected_, choices_, task_, notes_,
                                         markdown_, wordsOnly_, playsOn_, reveals_, picture_})
        field->setEnabled(selected() != nullptr);
}

void LessonEditor::showWarnings() {
    const bool isOfNotes = notes_->toPlainText().size() > text_->toPlainText().size();
    const qsizetype length = (isOfNotes ? notes_ : text_)->toPlainText().size();
    QStringList warnings = selected() != nullptr ? warningsOn(*selected()) : QStringList();
    if (length > kLongestSlideText)
        warnings.prepend((isOfNotes ? Tr::tr("The notes have %1 characters. Only %2 can be saved.")
                                    : Tr::tr("The text has %1 characters. Only %2 can be saved."))
                             .arg(countText(length), countText(kLongestSlideText)));
    // The reply matters only once the slide has an answer to give.
    for (QLineEdit* field : {expected_, choices_})
        for (QWidget* part : {static_cast<QWidget*>(field), form_->itemAtPosition(rowOf(*form_, field), 0)->widget()})
            part->setHidden(answer_->text().isEmpty() && field->text().isEmpty());
    warnings_->setText(warnings.mid(0, 3).join('\n'));
    warnings_->setVisible(!warnings.isEmpty());
}

// A picture that is pasted into the text becomes the slide's.
bool LessonEditor::eventFilter(QObject* /*text*/, QEvent* event) {
    const QMimeData* held =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)
            ? QGuiApplication::clipboard()->mimeData()
            : nullptr;
    const bool isPicture = held != nullptr && held->hasImage() && held->text().isEmpty();
    if (isPicture)
        takePicture(held->imageData().value<QImage>());
    return isPicture;
}

void LessonEditor::choosePicture() {
    askForFileToOpen(
        this, Tr::tr("Add a picture"), {Tr::tr("Pictures (*.png *.jpg *.jpeg *.bmp)")}, [this](const QString& path) {
            QImageReader file(path);
            file.setAutoTransform(true);
            const QImage image = file.read();
            image.isNull() ? classroom_.session().fail(Tr::tr("This file cannot be read as a picture. A PNG can."))
                           : takePicture(image);
        });
}

void LessonEditor::takePicture(const QImage& image) {
    constexpr int kLargest = 1280; // More than a slide can show of it.
    if (selected() == nullptr)
        return;
    QBuffer png;
    if (png.open(QIODevice::WriteOnly) && !image.isNull())
        (std::max(image.width(), image.height()) > kLargest
             ? image.scaled(kLargest, kLargest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
             : image)
            .save(&png, "png");
    showChange(history_.replacePicture(lesson_.slides, list_->currentRow(), png.data()));
}

void LessonEditor::takeTask(std::optional<Task> task) {
    Slide& slide = *selected();
    try {
        if (task && task->kind != nullptr && task->kind->usualBeat != nullptr && task->beat == 0)
            task->beat = task->kind->usualBeat(slide.setup);
    } catch (const std::runtime_error&) {
        task->beat = 0; // The slide's warning says what is wrong with its position.
    }
    task ? setTask(slide, *task) : slide.task.reset();
    task_->display(slide.task);
    wordsOnly_->setChecked(slide.isWordsOnly);
    takeTexts();
}

void LessonEditor::takeTexts() {
    lesson_.title = title_->text();
    if (Slide* slide = selected()) {
        slide->text = text_->toPlainText();
        slide->question = question_->text();
        slide->answer = answer_->text();
        slide->expected = expected_->text().trimmed();
        slide->choices = choices_->text();
        slide->title = heading_->text();
        slide->notes = notes_->toPlainText();
        slide->isWordsOnly = wordsOnly_->isChecked();
        slide->revealsItems = reveals_->isChecked();
        // Only where it matters, so that older releases open what they can.
        slide->isMarkdown = markdown_->isChecked() && (hasMarkup(slide->text) || hasMarkup(slide->notes));
        fitTimer_.start();
        list_->currentItem()->setText(entryFor(*slide, list_->currentRow()));
    }
    showWarnings();
    noteDraft(true);
}

void LessonEditor::save(bool asksForName, const std::function<void()>& then) {
    const auto make = [lesson = lesson_]() -> TextSaver::Text {
        const std::string text = writeLesson(lesson);
        return {text, readLesson(text).warnings}; // What students could not open is not saved.
    };
    saver_.save(asksForName, {Tr::tr("Save the lesson"), "my.lesson", Tr::tr("Knightline lesson (*.lesson)"), make,
                              [this, written = lesson_, then] {
                                  noteDraft(written != lesson_);
                                  if (then)
                                      then();
                              }});
}

void LessonEditor::takeOver(const LessonEditor& old) {
    showDraft(old.lesson_, old.saver_.file(), false);
    history_ = old.history_;
    noteDraft(old.isWindowModified());
    showList(old.list_->currentRow());
}

void LessonEditor::showDraft(Lesson lesson, const KnownFile& file, bool modified) {
    lesson_ = std::move(lesson);
    history_ = {};
    saver_.setFile(file);
    title_->setText(lesson_.title);
    showList(std::min(0, static_cast<int>(lesson_.slides.size()) - 1));
    noteDraft(modified);
}

} // namespace knightline::ui
