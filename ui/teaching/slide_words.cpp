#include "ui/teaching/slide_words.h"

#include "ui/controls/markdown_text.h"
#include "ui/controls/paragraph.h"
#include "ui/formats/set_tasks.h"
#include "ui/look/brushes.h"
#include "ui/text/words.h"

namespace knightline::ui {
namespace {

/// On show only when there is something to restore.
QToolButton* restoreButton(QAction* restore) {
    QToolButton* button = toolButton(restore);
    button->setHidden(true);
    QObject::connect(restore, &QAction::enabledChanged, button, &QWidget::setVisible);
    if (restore->isEnabled())
        QTimer::singleShot(0, button, &QWidget::show);
    return button;
}

class SlideTitle : public SessionPanel {
public:
    SlideTitle(Classroom& classroom, const Commands& commands)
        : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom) {
        setLayout(row({{title_, 1}}));
        layout()->setContentsMargins(4, 0, 0, 0);
        if (!session().isPresenting())
            static_cast<QBoxLayout*>(layout())->addWidget(
                framed(row({restoreButton(commands["restoreSlide"]), toolButton(commands["retreat"]),
                            toolButton(commands["advance"]), toolButton(commands["present"]),
                            toolButton(commands["leaveLesson"])},
                           0)),
                0, Qt::AlignTop);
        connect(&classroom, &Classroom::changed, this, &SlideTitle::refreshIfVisible);
    }

private:
    void refresh() override {
        constexpr qsizetype kLongestTitle = 80;
        if (const Lesson* lesson = classroom_.lesson())
            title_->display(lesson->worded(lesson->title).left(kLongestTitle) + ' ' +
                                QStringLiteral("· %1 / %2")
                                    .arg(classroom_.slideIndex() + 1)
                                    .arg(lesson->slides.size())
                                    .replace(' ', QChar::Nbsp),
                            theme().faintText);
    }

    Classroom& classroom_;
    Paragraph* title_ = new Paragraph("slideTitle", fontOf(smallestText(), true), 1, Qt::AlignVCenter);
};

/// As large as the width allows, within a share of the window's height.
class SlidePicture : public QWidget {
public:
    SlidePicture() {
        setObjectName("slidePicture");
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void display(const QByteArray& png, int highest) {
        if (std::exchange(png_, png) != png)
            image_ = png.isEmpty() ? QImage() : QImage::fromData(png, "png");
        highest_ = highest;
        setAccessibleName(image_.isNull() ? QString() : Tr::tr("Picture"));
        updateGeometry();
        update();
    }

    int heightForWidth(int width) const override { return image_.isNull() ? 0 : sizeIn({width, highest_}).height(); }

private:
    QSize sizeIn(QSize room) const {
        return image_.size().scaled(room.boundedTo(image_.size() * 2 * textScale()), Qt::KeepAspectRatio);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QSize size = sizeIn(this->size());
        const QRect place({(width() - size.width()) / 2, 0}, size);
        // Qt's own smoothing drops pixels where it shrinks by much.
        painter.drawImage(place, isRaster(painter) ? image_.scaled(size * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                                   Qt::SmoothTransformation)
                                                   : image_);
    }

    QByteArray png_;
    QImage image_;
    int highest_ = 0;
};

class SlideText : public SessionPanel {
public:
    explicit SlideText(Classroom& classroom)
        : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom) {
        setLayout(column({statement_, asking_}, 0));
        layout()->setContentsMargins(4, 0, 2, 0);
        connect(&classroom, &Classroom::changed, this, &SlideText::refreshIfVisible);
    }

private:
    /// There the words have the whole width and little height, so the question stands beside them.
    bool isAboveRace() const {
        return session().isPresenting() && !isPhoneLook() && model().viewRow->hasTwoBoards() &&
               window()->width() > window()->height() * 1.25;
    }

    /// Larger where nothing else wants the room.
    int typeSizeFor(const Slide& slide) const {
        if (isAboveRace())
            return scaled(15);
        if (isPhoneLook())
            return scaled(slide.isWordsOnly ? 15 : 14);
        if (isCompact())
            return smallestText();
        if (slide.isWordsOnly)
            return std::clamp(window()->width() / 40, smallestText(), scaled(24));
        const bool isAlone = !model().viewRow->panels.empty() && model().view.panel == kNoPanel;
        return scaled(!session().isPresenting() ? 16 : isAlone ? 18 : 15);
    }

    void refresh() override {
        const Lesson* lesson = classroom_.lesson();
        if (lesson == nullptr || session().isReplaying())
            return;
        const Slide& slide = classroom_.slide();
        const int size = typeSizeFor(slide);
        heading_->setType(fontOf(isCompact() ? size : size * (slide.isWordsOnly ? 1.5 : 1.3), true));
        question_->setType(fontOf(size, true));
        answer_->setType(fontOf(size, true));
        auto* halves = static_cast<QBoxLayout*>(layout());
        for (QBoxLayout* each : {halves, statement_, asking_})
            each->setSpacing(isCompact() ? 0 : size / (slide.isWordsOnly ? 2 : 3));
        halves->setDirection(isAboveRace() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        for (QBoxLayout* half : {statement_, asking_})
            halves->setStretchFactor(half, isAboveRace() ? 1 : 0);
        if (isAboveRace())
            halves->setSpacing(size);

        // The words are about the slide as it was written, and might be untrue of another position.
        const bool isAside = classroom_.isChanged();
        const auto worded = [&](const QString& text, bool wanted = true) {
            return wanted && !isAside ? withNumbers(lesson->worded(text), &text == &slide.text && slide.isMarkdown,
                                                    session(), slide.step)
                                      : QString();
        };
        const bool revealed = !model().view.hideAnswers && !slide.answer.isEmpty();
        heading_->display(isAside                               ? Tr::tr("What if?")
                          : slide.task && slide.title.isEmpty() ? titleOf(*slide.task)
                                                                : worded(slide.title));
        // The class need not read what is meant for the speaker.
        const QString aside = session().isPresenting()
                                  ? QString()
                                  : Tr::tr("The slide has been changed, so its words are set aside. Z restores it.");
        text_->display(isAside ? aside : worded(slide.text), slide.isMarkdown, size, classroom_.itemsShown());
        picture_->display(isAside ? QByteArray() : slide.picture,
                          window()->height() * (slide.isWordsOnly ? 55 : 35) / 100);
        question_->display(worded(slide.question, !session().isInTask() && !classroom_.itemsShown()), theme().accent);
        answer_->display(worded(slide.answer, !session().isInTask() && revealed), theme().good);
        const std::optional<Classroom::Guess>& guess = classroom_.guess();
        guess_->setType(fontOf(size, true));
        guess_->display(!guess || answer_->shown().isEmpty() ? QString()
                        : guess->isRight                     ? "✓ " + Tr::tr("Correct")
                                                             : "✗ " + Tr::tr("You said: %1").arg(guess->text),
                        guess && guess->isRight ? theme().good : theme().bad);
        for (QWidget* part : std::initializer_list<QWidget*>{heading_, text_, picture_, question_, guess_, answer_})
            part->setVisible(!part->accessibleName().isEmpty() || (part == text_ && classroom_.itemsShown()));
    }

    Classroom& classroom_;
    Paragraph* heading_ = new Paragraph("slideHeading", font());
    MarkdownText* text_ = new MarkdownText("slideText");
    Paragraph* question_ = new Paragraph("slideQuestion", font());
    Paragraph* answer_ = new Paragraph("slideAnswer", font());
    Paragraph* guess_ = new Paragraph("slideGuess", font());
    SlidePicture* picture_ = new SlidePicture;
    QBoxLayout* statement_ = column({heading_, text_, picture_, Item::space()}, 0);
    QBoxLayout* asking_ = column({question_, guess_, answer_, Item::space()}, 0);
};

} // namespace

QWidget* makeSlideTitle(Classroom& classroom, const Commands& commands) {
    return new SlideTitle(classroom, commands);
}

SessionPanel* makeSlideText(Classroom& classroom) {
    return new SlideText(classroom);
}

void coverWhenBlank(QWidget& screen, Classroom& classroom) {
    auto* cover = new QWidget(&screen);
    cover->setObjectName("blankScreen");
    cover->setPalette(QColor(Qt::black));
    cover->setAutoFillBackground(true);
    cover->setGeometry(0, 0, 1 << 14, 1 << 14); // Larger than any screen, so that it need not follow one.
    const auto follow = [cover, &classroom] { cover->setVisible(classroom.isBlank()); };
    QObject::connect(&classroom, &Classroom::changed, cover, follow);
    follow();
}

} // namespace knightline::ui
