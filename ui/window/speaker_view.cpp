#include "ui/window/speaker_view.h"

#include "ui/controls/markdown_text.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/window/slide_sheet.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class SlidePreview : public QWidget {
public:
    void display(const std::optional<std::pair<const Lesson*, int>>& slide) {
        hasSlide_ = slide.has_value();
        picture_ = {};
        update();
        if (slide)
            sheet_.prepare(*slide->first, slide->second, SlideSheet::Moment::First, [this] {
                picture_ = hasSlide_ ? sheet_.grab() : QPixmap();
                update();
            });
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (picture_.isNull())
            return;
        QPainter painter(this);
        const QRect rect({0, 0}, picture_.size().scaled(size() - QSize(1, 1), Qt::KeepAspectRatio));
        painter.drawPixmap(
            rect, picture_.scaled(rect.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setPen(theme().border);
        painter.drawRect(rect);
    }

    SlideSheet sheet_{{16, 9}};
    QPixmap picture_;
    bool hasSlide_ = false;
};

class SpeakerView : public SessionPanel {
public:
    SpeakerView(QWidget& window, Classroom& classroom, const Commands& commands)
        : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom) {
        setParent(&window, Qt::Window);
        setObjectName("speakerView");
        setWindowTitle(Tr::tr("Speaker's notes"));
        addActions(commands.all());
        next_->setObjectName("nextSlide");
        auto* words = new Scroller(framed(column({notes_, answer_, Item::space()}, 12)));
        setLayout(row({{column({place_, {words, 1}}, 10), 1},
                       {column({clock_,
                                nextTitle_,
                                {next_, 1},
                                row({toolButton(commands["retreat"]), toolButton(commands["advance"]), Item::space(),
                                     pushButton("closeNotes", Tr::tr("Close"), [this] { close(); })})},
                               10),
                        1}},
                      20));
        layout()->setContentsMargins(18, 12, 18, 12);
        resize(900, 480);
        connect(&classroom, &Classroom::changed, this, &SpeakerView::refreshIfVisible);
        startTimer(std::chrono::seconds(1));
    }

private:
    void timerEvent(QTimerEvent* /*event*/) override { showClock(); }

    void showClock() {
        const auto spent = static_cast<int>(classroom_.timePresenting().count() / 1000);
        clock_->display(QTime::currentTime().toString("HH:mm") + " · " +
                        Tr::tr("%1:%2 so far").arg(spent / 60).arg(spent % 60, 2, 10, QChar('0')));
    }

    void refresh() override {
        showClock();
        const Lesson* lesson = classroom_.lesson();
        if (lesson == nullptr)
            return;
        const Slide& slide = classroom_.slide();
        const auto worded = [&](const QString& text) {
            return classroom_.isChanged() || session().isReplaying()
                       ? QString()
                       : withNumbers(lesson->worded(text), &text == &slide.notes && slide.isMarkdown, session(),
                                     slide.step);
        };
        place_->display(
            QStringLiteral("%1 · %2 / %3")
                    .arg(lesson->worded(lesson->title).left(80), QString::number(classroom_.slideIndex() + 1),
                         QString::number(lesson->slides.size())) +
                (classroom_.isBlank() ? '\n' + Tr::tr("The screen is blank. Any click of the clicker brings it back.")
                                      : QString()),
            theme().faintText);
        notes_->display(classroom_.isChanged()
                            ? Tr::tr("The slide has been changed, so its words are set aside. Z restores it.")
                        : slide.notes.isEmpty() ? Tr::tr("This slide has no notes.")
                                                : worded(slide.notes),
                        slide.isMarkdown, 22);
        answer_->display(worded(slide.answer), theme().good);
        if (const std::pair place(lesson, classroom_.slideIndex()); std::exchange(previewed_, place) != place) {
            nextTitle_->display(classroom_.neighbour(1) ? Tr::tr("Next slide") : Tr::tr("This is the last slide."),
                                theme().faintText);
            next_->display(classroom_.neighbour(1));
        }
    }

    Classroom& classroom_;
    std::pair<const Lesson*, int> previewed_{}; ///< Only compared.
    // The laptop is near, so its type does not grow with the projector's.
    Paragraph* place_ = new Paragraph("speakerPlace", fontOf(18, true));
    MarkdownText* notes_ = new MarkdownText("speakerNotes");
    Paragraph* answer_ = new Paragraph("speakerAnswer", fontOf(22, true));
    Paragraph* clock_ = new Paragraph("clock", fontOf(30, true));
    Paragraph* nextTitle_ = new Paragraph("nextTitle", fontOf(18, true));
    SlidePreview* next_ = new SlidePreview;
};

} // namespace

QWidget* makeSpeakerView(QWidget& window, Classroom& classroom, const Commands& commands) {
    return new SpeakerView(window, classroom, commands);
}

} // namespace knightline::ui
