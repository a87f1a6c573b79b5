#include "ui/window/floor.h"

#include "ui/check/panels.h"
#include "ui/teaching/quiz_panel.h"
#include "ui/teaching/slide_words.h"
#include "ui/window/answer_card.h"
#include "ui/window/caption_card.h"
#include "ui/window/side_panels.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

using Height = Ranked::Height;

constexpr int kGap = 8;
constexpr int kPartSpacing = 6;
constexpr int kQueryListWidth = 290;

} // namespace

Floor::Floor(Classroom& classroom, const std::optional<Desk>& desk, const Commands& commands, Stage* stage)
    : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom), desk_(desk), stage_(stage),
      queries_(desk ? makeQueryViews(session(), desk->files) : QueryViews{new QWidget, new QWidget}),
      slideTitle_(makeSlideTitle(classroom, commands)), slideText_(makeSlideText(classroom)),
      slideScroller_(new Scroller(slideText_)), views_(makeViewSwitch(commands)), answer_(makeAnswerCard(session())),
      start_(desk ? makeStartCard(commands) : new QWidget), terrain_(desk ? makeTerrainCard(commands) : new QWidget),
      panels_(makeSidePanels(session(), commands, makeQuizPanel(classroom.quiz(), stage->board()))),
      commands_(commands), legend_(makeLegend(session())), caption_(makeCaptionCard(session())),
      notice_(new Notice(this)), divider_(new QWidget), flip_(pushButton("flip", {}, [this] {
          panelsInFront_ = !panelsInFront_;
          refresh();
      })) {
    for (QWidget* part :
         std::initializer_list<QWidget*>{queries_.table, queries_.dropDown, stage_, slideTitle_, slideScroller_, views_,
                                         answer_, flip_, start_, terrain_, panels_, legend_, caption_, divider_})
        part->setParent(this);
    divider_->setObjectName("divider");
    divider_->setCursor(Qt::SplitHCursor);
    divider_->installEventFilter(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&classroom, &Classroom::changed, this, &Floor::refreshIfVisible);
    if (desk) {
        connect(&desk->files, &Files::queriesChanged, this, &Floor::refreshIfVisible);
        connect(&desk->checker, &Checker::changed, this, &Floor::refreshIfVisible);
    }
}

QWidget* Floor::side() {
    if (!isChecking())
        return isWanted(panels_) ? panels_ : nullptr;
    if (check_ == nullptr) {
        check_ = makeCheckPanel(desk_->checker, commands_);
        check_->setParent(this);
    }
    return check_;
}

bool Floor::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        refreshIfVisible();
    return SessionPanel::event(event);
}

bool Floor::eventFilter(QObject* /*divider*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        desk_->preferences.set(
            Preferences::kSideWidth,
            width() - mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint()).x() - kGap / 2);
        refresh();
    }
    return event->type() == QEvent::MouseButtonPress;
}

bool Floor::isWanted(const QWidget* part) const {
    const Session& now = session();
    const bool isPlain = now.showsOwn() && !now.isPresenting() && !now.isQuizzing() && !isChecking();
    if (part == queries_.table || part == queries_.dropDown)
        return !now.isPresenting() && now.showsOwn() && desk_->files.queries();
    if (part == slideTitle_ || part == slideScroller_)
        return classroom_.lesson() != nullptr && (desk_ || !classroom_.lesson()->isJustAView());
    if (part == views_)
        return isPlain;
    // A race, a stepped evaluation and a presented slide give their answers themselves.
    if (part == answer_)
        return !now.isQuizzing() && !isChecking() && !model().stepsThroughCode() && !model().rival &&
               (classroom_.lesson() == nullptr ||
                !(now.isPresenting() || !classroom_.slide().question.isEmpty() || model().view.hideAnswers) ||
                now.isReplaying() || !model().isSolved() || classroom_.isChanged());
    if (part == terrain_)
        return now.interaction() == Interaction::Edit && now.tool() == Tool::Terrain;
    if (part == start_)
        return isPlain && !isWanted(terrain_) && now.showsExample() && !desk_->files.queries() &&
               model().view.view == kBoardView;
    if (part == panels_)
        return now.isQuizzing() || model().viewRow->panels.empty() || model().view.panel != kNoPanel;
    return part != notice_ || !notice_->isHidden();
}

std::vector<Ranked> Floor::wanted(std::vector<Ranked> parts) {
    std::erase_if(parts, [this](const Ranked& part) { return part.widget != nullptr && !isWanted(part.widget); });
    for (const Ranked& part : parts)
        placed_ << part.widget;
    return parts;
}

void Floor::refresh() {
    if (placing_) // A part that is being shown may change the session.
        return;
    const QScopedValueRollback busy(placing_, true);
    placed_ = {notice_};
    if (std::exchange(wasChecking_, isChecking()) != isChecking())
        panelsInFront_ = isChecking();
    if (classroom_.lesson() != nullptr && classroom_.slide().isWordsOnly && !classroom_.isChanged() &&
        !session().isQuizzing())
        placeWordsAlone();
    else if (parentWidget()->width() < window()->height() * 1.25)
        placeBelow();
    else if (session().isPresenting() && model().viewRow->needs.rival)
        placeUnderRace();
    else
        placeBeside();
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!placed_.contains(part))
            part->hide();
}

int Floor::sideWidthIn(const QRect& area) const {
    const int left = area.width() - kGap - stage_->widthFor(area.height());
    if (session().isPresenting()) {
        // It gives way further only where the board would otherwise fall short of the screen's height.
        const int least = std::clamp(area.width() - kGap - stage_->widthFor(qRound(area.height() * 0.92), true),
                                     qRound(area.width() * 0.25), qRound(area.width() * 0.31));
        return std::max(least, std::min(left, scaled(420)));
    }
    const int chosen = desk_->preferences.get(Preferences::kSideWidth);
    const int least = scaled(isChecking() ? 440 : model().viewRow->needs.table ? 420 : 340);
    const int wide = std::max(least, chosen > 0 ? chosen : std::min(left, scaled(520)));
    return std::min(wide, area.width() * (chosen > 0 ? 70 : 52) / 100);
}

bool Floor::slideFits() const {
    const bool hasPanel = stage_->isVisible() && isWanted(panels_) && !model().viewRow->needs.rival;
    return heightOf(*slideScroller_, slideScroller_->width()) <= slideScroller_->height() &&
           (!hasPanel || panels_->isVisible());
}

void Floor::placeWordsAlone() {
    slideText_->setCompact(width() < scaled(560));
    const int wide = std::min(width() * 92 / 100, scaled(1000));
    stack({(width() - wide) / 2, height() / 30, wide, height() * 28 / 30},
          wanted({{slideTitle_}, {slideScroller_, 0, Height::Scrolls}, {nullptr, 0, Height::Grows}, {notice_}}),
          kPartSpacing * 2);
}

void Floor::placeBeside() {
    // A projector may lose the outermost pixels.
    const int edge = session().isPresenting() ? height() / 100 : 0;
    QRect area = rect().adjusted(0, edge, -edge / 2, -edge);
    const bool listsQueries = isWanted(queries_.table) && width() >= scaled(1150);
    if (listsQueries) {
        stack({0, 0, scaled(kQueryListWidth), height()}, wanted({{queries_.table, 0, Height::Grows}}), 0);
        area.setLeft(scaled(kQueryListWidth) + kGap);
    }
    const int sideWidth = sideWidthIn(area);
    const QRect column(area.right() + 1 - sideWidth, edge, sideWidth, area.height());
    stage_->setGeometry(area.adjusted(0, 0, -sideWidth - kGap, 0));
    stage_->show();
    divider_->setGeometry(column.left() - kGap, 0, kGap, height());
    divider_->setVisible(!session().isPresenting());
    placed_ << stage_ << divider_;

    const bool compact = sideWidth < scaled(300);
    slideText_->setCompact(compact);
    caption_->setCompact(compact);
    answer_->setCompact(false);
    const int panelRoom = scaled(session().isQuizzing()       ? 0
                                 : isChecking()               ? 160
                                 : model().stepsThroughCode() ? 190
                                                              : 110);
    std::vector<Ranked> parts = wanted({{terrain_},
                                        {slideTitle_},
                                        {slideScroller_, 0, Height::Scrolls},
                                        {views_},
                                        {answer_},
                                        {start_, 2},
                                        {side(), 0, Height::Grows, panelRoom},
                                        {notice_},
                                        {legend_, 1},
                                        {caption_}});
    if (!listsQueries && isWanted(queries_.dropDown))
        parts.insert(parts.begin(), wanted({{queries_.dropDown}}).front());
    stack(column, parts, kPartSpacing, scaled(70));
}

void Floor::placeUnderRace() {
    slideText_->setCompact(true);
    caption_->setCompact(true);
    const bool inLesson = isWanted(slideScroller_);
    const int textWidth = inLesson ? width() * 64 / 100 : 0;
    const QRect right(inLesson ? textWidth + kGap : 0, 0, width() - (inLesson ? textWidth + kGap : 0), 0);
    const int needed =
        std::max(inLesson ? heightOf(*slideScroller_, textWidth) : 0, heightOf(*caption_, right.width()));
    // The boards keep their size from step to step, and the words have what is left.
    const int least = qRound(smallestText() * 1.24) * 4;
    const int top =
        std::min(stage_->heightFor(width()), height() - std::clamp(needed, least, std::max(least, height() / 3)));
    stage_->setGeometry(0, 0, width(), top);
    stage_->show();
    placed_ << stage_;
    stack({0, top, textWidth, height() - top}, wanted({{slideTitle_, 1}, {slideScroller_, 0, Height::Scrolls}}), 0);
    stack({right.left(), top, right.width(), height() - top}, wanted({{caption_}, {legend_, 1}}), 2);
    floatNotice();
}

void Floor::placeBelow() {
    slideText_->setCompact(true);
    caption_->setCompact(true);
    answer_->setCompact(true);
    const std::vector<Ranked> above =
        wanted({{terrain_}, {queries_.dropDown}, {slideTitle_}, {slideScroller_, 0, Height::Scrolls}});
    const auto sumOf = [this](const std::vector<Ranked>& parts) {
        int sum = 0;
        for (const Ranked& part : parts)
            sum += heightOf(*part.widget, width()) + kPartSpacing;
        return sum;
    };
    const int aboveHeight = std::min(sumOf(above), height() * 2 / 5);
    stack({0, 0, width(), aboveHeight}, above, kPartSpacing);

    const int barHeight =
        session().isQuizzing()
            ? 0
            : (isChecking() ? flip_->sizeHint().height() : heightOf(*answer_, width() * 3 / 4)) + kPartSpacing;
    const int captionHeight = sumOf(wanted({{caption_}}));
    const int room = height() - aboveHeight - captionHeight - barHeight;
    const int panelsHeight = session().isQuizzing() ? std::min(sumOf({{panels_}}), room / 2)
                             : isChecking()         ? scaled(400)
                             : isWanted(panels_)    ? scaled(300)
                                                    : scaled(40);
    const bool bothFit =
        session().isQuizzing() || room - panelsHeight >= std::min(scaled(400), stage_->heightFor(width()));
    const int stageHeight = bothFit          ? std::min(room - panelsHeight, stage_->heightFor(width()))
                            : panelsInFront_ ? 0
                                             : room;
    if (stageHeight > 0) {
        stage_->setGeometry(0, aboveHeight, width(), stageHeight - 2);
        stage_->show();
        placed_ << stage_;
    }
    // The sentence stays with the board, and the bar with its button stays where it is.
    const int barTop = bothFit ? aboveHeight + stageHeight + captionHeight : height() - barHeight + kPartSpacing;
    stack({0, barTop - captionHeight, width(), captionHeight}, {{caption_}}, 0);
    flip_->setText(panelsInFront_ ? Tr::tr("Show the board") : Tr::tr("Show the panels"));
    const int flipWidth = bothFit ? 0 : flip_->sizeHint().width() + kGap;
    stack({0, barTop, width() - flipWidth, barHeight}, wanted({{answer_}}), 0);
    if (!bothFit) {
        flip_->setGeometry(width() - flipWidth + kGap, barTop, flipWidth - kGap, barHeight - kPartSpacing);
        flip_->show();
        placed_ << flip_;
    }
    if (bothFit || panelsInFront_) {
        const int top = bothFit ? barTop + barHeight : aboveHeight;
        stack(
            {0, top, width(), room - stageHeight - (bothFit ? 0 : kPartSpacing)},
            wanted({{views_}, {start_, 2}, {side(), 0, Height::Grows, scaled(isChecking() ? 160 : 60)}, {legend_, 1}}),
            kPartSpacing);
    }
    floatNotice();
}

// Where a row of its own would move the board.
void Floor::floatNotice() {
    const int wide = std::min(width(), scaled(620));
    notice_->setGeometry((width() - wide) / 2, 0, wide, std::min(heightOf(*notice_, wide), caption_->y()));
    notice_->raise();
}

} // namespace knightline::ui
