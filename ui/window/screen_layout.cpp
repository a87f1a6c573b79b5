#include "ui/window/screen_layout.h"

#include "ui/check/panels.h"
#include "ui/controls/markdown_text.h"
#include "ui/homework/panels.h"
#include "ui/teaching/slide_words.h"
#include "ui/teaching/task_panel.h"
#include "ui/window/answer_card.h"
#include "ui/window/caption_card.h"
#include "ui/window/panels.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

using Height = Ranked::Height;

constexpr int kQueryListWidth = 290;

} // namespace

ScreenLayout::ScreenLayout(Classroom& classroom, const std::optional<WindowParts>& parts, const Commands& commands,
                           BoardArea* boardArea)
    : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom), windowParts_(parts),
      boardArea_(boardArea),
      queries_(parts ? makeQueryViews(session(), parts->files) : QueryViews{new QWidget, new QWidget}),
      slideTitle_(makeSlideTitle(classroom, commands)), slideText_(makeSlideText(classroom)),
      slideScroller_(new Scroller(slideText_)), reply_(makeSlideReply(classroom)),
      studentForm_(parts ? makeStudentForm(parts->homework) : new QWidget),
      programCard_(parts ? new Scroller(makeProgramCard(parts->homework)) : new QWidget),
      task_(makeTaskPanel(classroom)), taskScroller_(new Scroller(task_)), views_(makeViewSwitch(commands)),
      answer_(makeAnswerCard(session())), start_(parts ? makeStartCard() : new QWidget),
      terrain_(parts ? makeTerrainCard(commands) : new QWidget), panels_(makeViewPanels(session(), commands)),
      commands_(commands), legend_(makeLegend(session())), caption_(makeCaptionCard(session())),
      notice_(new Notice(session(), this)), divider_(new QWidget), flip_(pushButton("flip", {}, [this] {
          panelsInFront_ = !panelsInFront_;
          refresh();
      })) {
    for (QWidget* part :
         std::initializer_list<QWidget*>{queries_.table, queries_.dropDown, boardArea_, slideTitle_, slideScroller_,
                                         reply_, studentForm_, programCard_, taskScroller_, views_, answer_, flip_,
                                         start_, terrain_, panels_, legend_, caption_, divider_})
        part->setParent(this);
    if (parts && isPhoneLook())
        makePhoneColumn();
    divider_->setObjectName("divider");
    divider_->setCursor(Qt::SplitHCursor);
    divider_->installEventFilter(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&session(), &Session::messageChanged, this, &ScreenLayout::refreshIfVisible);
    connect(&classroom, &Classroom::changed, this, &ScreenLayout::refreshIfVisible);
    if (parts) {
        connect(&parts->files, &Files::queriesChanged, this, &ScreenLayout::refreshIfVisible);
        connect(&parts->checker, &Checker::changed, this, &ScreenLayout::refreshIfVisible);
        connect(&parts->checker, &Checker::boardWanted, this, [this] {
            panelsInFront_ = false;
            refreshIfVisible();
        });
    }
}

QWidget* ScreenLayout::shownPanels() {
    if (!screen_.isChecking())
        return isWanted(panels_) ? panels_ : nullptr;
    makeCheckParts();
    check_->setCompact(screen_.arrangement != Screen::Arrangement::CodeBeside);
    return check_;
}

bool ScreenLayout::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        refreshIfVisible();
    return SessionPanel::event(event);
}

bool ScreenLayout::eventFilter(QObject* /*divider*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        windowParts_->preferences.set(
            screen_.arrangement == Screen::Arrangement::CodeBeside ? Preferences::kCodeWidth : Preferences::kPanelWidth,
            width() - mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint()).x() - kGap / 2);
        refresh();
    }
    return event->type() == QEvent::MouseButtonPress;
}

ScreenFacts ScreenLayout::facts() const {
    return {.isRealWindow = windowParts_.has_value(),
            .isNarrow = parentWidget()->width() < window()->height() * 1.25,
            .isChecking = windowParts_ && windowParts_->checker.isShown(),
            .showsOneProgram = windowParts_ && windowParts_->checker.showsOneProgram(),
            .hasQueries = windowParts_ && windowParts_->files.queries(),
            .asksForName = windowParts_ && windowParts_->homework.asksWho(),
            .asksForProgram = windowParts_ && windowParts_->homework.programOnShow() != nullptr};
}

bool ScreenLayout::isWanted(const QWidget* part) const {
    for (const auto& [each, isOnScreen] : std::initializer_list<std::pair<const QWidget*, bool>>{
             {queries_.table, screen_.hasQueries},
             {queries_.dropDown, screen_.hasQueries},
             {slideTitle_, screen_.hasSlideWords && screen_.isPresenting},
             {slideScroller_, screen_.hasSlideWords},
             {reply_, screen_.asksForReply},
             {studentForm_, screen_.asksForName},
             {programCard_, screen_.asksForProgram},
             {taskScroller_, screen_.isInTask},
             {caption_, !screen_.isInTask && !screen_.asksForName},
             {views_, screen_.hasViewSwitch},
             {answer_, screen_.hasAnswer},
             {terrain_, screen_.hasTerrainCosts},
             {start_, screen_.hasStartCard},
             {panels_, screen_.panels == Screen::Panels::OfTheView},
             {notice_, !notice_->isHidden()}})
        if (each == part)
            return isOnScreen;
    return true;
}

std::vector<Ranked> ScreenLayout::wanted(std::vector<Ranked> parts) {
    std::erase_if(parts, [this](const Ranked& part) { return part.widget != nullptr && !isWanted(part.widget); });
    for (const Ranked& part : parts)
        placed_ << part.widget;
    return parts;
}

std::vector<Ranked> ScreenLayout::withWork(std::vector<Ranked> before, const std::vector<Ranked>& after) {
    before.insert(before.end(),
                  {{reply_}, {studentForm_}, {programCard_, 0, Height::Scrolls}, {taskScroller_, 0, Height::Scrolls}});
    before.insert(before.end(), after.begin(), after.end());
    return wanted(std::move(before));
}

void ScreenLayout::refresh() {
    if (placing_) // A part that is being shown may change the session.
        return;
    const QScopedValueRollback busy(placing_, true);
    placed_ = {notice_};
    if (const Screen before = std::exchange(screen_, screenOf(classroom_, facts()));
        before.isChecking() != screen_.isChecking())
        panelsInFront_ = screen_.isChecking();
    phoneScroller_ != nullptr ? placeOnPhone() : placeOnLargeScreen();
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!placed_.contains(part))
            part->hide();
}

void ScreenLayout::placeOnLargeScreen() {
    switch (screen_.arrangement) {
    case Screen::Arrangement::WordsAlone: return placeWordsAlone();
    case Screen::Arrangement::WordsBeside: return placeBeside();
    case Screen::Arrangement::WordsAroundRace: return placeAroundRace();
    case Screen::Arrangement::WordsBelow: return placeBelow();
    case Screen::Arrangement::CodeBeside: return placeCodeBeside();
    case Screen::Arrangement::CodeBelow: return placeCodeBelow();
    }
}

int ScreenLayout::columnWidthIn(const QRect& area) const {
    const int left = area.width() - kGap - boardArea_->widthFor(area.height());
    if (screen_.isPresenting) {
        // It gives way further only where the board would otherwise fall short of the screen's height.
        const int least = std::clamp(area.width() - kGap - boardArea_->widthFor(qRound(area.height() * 0.92), true),
                                     qRound(area.width() * 0.25), qRound(area.width() * 0.31));
        return std::max(least, std::min(left, scaled(420)));
    }
    const int chosen = windowParts_->preferences.get(Preferences::kPanelWidth);
    const int least = scaled(screen_.isChecking() ? 440 : model().viewRow->leastPanelWidth);
    const int wide = std::max(least, chosen > 0 ? chosen : std::min(left, scaled(520)));
    return std::min(wide, area.width() * (chosen > 0 ? 70 : 52) / 100);
}

bool ScreenLayout::slideFits() const {
    const bool hasPanel = boardArea_->isVisible() && isWanted(panels_) && !model().viewRow->hasTwoBoards();
    return heightOf(*slideScroller_, slideScroller_->width()) <= slideScroller_->height() &&
           (!hasPanel || panels_->isVisible()) &&
           !static_cast<MarkdownText*>(slideText_->findChild<QLabel*>("slideText"))->isTooWide();
}

void ScreenLayout::placeBoard(const QRect& area) {
    boardArea_->setGeometry(area);
    boardArea_->show();
    placed_ << boardArea_;
}

void ScreenLayout::placeWordsAlone() {
    slideText_->setCompact(width() < scaled(560));
    const int wide = std::min(width() * 92 / 100, scaled(1000));
    stack({(width() - wide) / 2, height() / 30, wide, height() * 28 / 30},
          withWork({{slideTitle_}, {slideScroller_, 0, Height::Scrolls}}, {{nullptr, 0, Height::Grows}, {notice_}}),
          kPartSpacing * 2);
}

void ScreenLayout::placeBeside() {
    // A projector may lose the outermost pixels.
    const int edge = screen_.isPresenting ? height() / 100 : 0;
    QRect area = rect().adjusted(0, edge, -edge / 2, -edge);
    const bool listsQueries = isWanted(queries_.table) && width() >= scaled(1150);
    if (listsQueries) {
        stack({0, 0, scaled(kQueryListWidth), height()}, wanted({{queries_.table, 0, Height::Grows}}), 0);
        area.setLeft(scaled(kQueryListWidth) + kGap);
    }
    const int columnWidth = columnWidthIn(area);
    const QRect column(area.right() + 1 - columnWidth, edge, columnWidth, area.height());
    placeBoard(area.adjusted(0, 0, -columnWidth - kGap, 0));
    divider_->setGeometry(column.left() - kGap, 0, kGap, height());
    divider_->setVisible(!screen_.isPresenting);
    placed_ << divider_;

    const bool compact = columnWidth < scaled(300);
    slideText_->setCompact(compact);
    caption_->setCompact(compact);
    answer_->setCompact(false);
    task_->setCompact(compact);
    const int panelRoom = scaled(screen_.isChecking() ? 160 : model().stepsThroughCode() ? 190 : 110);
    std::vector<Ranked> parts = withWork({{terrain_}, {slideTitle_}, {slideScroller_, 0, Height::Scrolls}},
                                         {{views_},
                                          {answer_},
                                          {start_, 2},
                                          {shownPanels(), 0, Height::Grows, panelRoom},
                                          {notice_},
                                          {legend_, 1},
                                          {caption_}});
    if (!listsQueries && isWanted(queries_.dropDown))
        parts.insert(parts.begin(), wanted({{queries_.dropDown}}).front());
    stack(column, parts, kPartSpacing, scaled(70));
}

void ScreenLayout::placeAroundRace() {
    slideText_->setCompact(true);
    caption_->setCompact(true);
    const bool inLesson = isWanted(slideScroller_);
    // The words, or else the sentence, keep three lines, so the boards keep their size from click to click.
    const int line = qRound(scaled(15) * 1.24);
    const int top = inLesson ? std::clamp(heightOf(*slideScroller_, width()), 3 * line, height() / 3) + 2 : 0;
    const int below = inLesson ? 0 : std::max(3 * line, heightOf(*caption_, width()));
    const int boards = std::min(boardArea_->heightFor(width()), height() - top - std::min(below, height() / 3));
    stack({0, 0, width(), top}, wanted({{slideScroller_, 0, Height::Scrolls}}), 0);
    placeBoard({0, top, width(), boards});
    // In a lesson the boards' headings have the counts, and the slide says the rest.
    const int titleWidth = width() * 30 / 100;
    const QRect rest(0, top + boards + 2, width(), height() - top - boards - 2);
    if (inLesson) {
        stack(rest.adjusted(0, 0, titleWidth - width(), 0), wanted({{slideTitle_, 1}}), 0);
        stack(rest.adjusted(titleWidth, 0, 0, 0), wanted({{legend_, 1}}), 0);
    } else {
        stack(rest, wanted({{caption_}, {legend_, 1}}), 2);
    }
    floatNotice();
}

void ScreenLayout::placeBelow() {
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
    const int aboveHeight = std::min(sumOf(above), height() * (screen_.isInTask ? 1 : 2) / 5);
    stack({0, 0, width(), aboveHeight}, above, kPartSpacing);
    task_->setCompact(true);
    if (const std::vector<Ranked> work = withWork({}); !work.empty()) {
        const int room = height() - aboveHeight;
        const int boardHeight = std::min(boardArea_->heightFor(width()),
                                         room - std::clamp(sumOf(work), screen_.isInTask ? room / 3 : 0, room * 3 / 5));
        placeBoard({0, aboveHeight, width(), boardHeight - 2});
        stack({0, aboveHeight + boardHeight, width(), room - boardHeight}, withWork({}, {{caption_, 1}, {legend_, 2}}),
              kPartSpacing);
        return floatNotice();
    }

    const int barHeight =
        (screen_.isChecking() ? flip_->sizeHint().height() : heightOf(*answer_, width() * 3 / 4)) + kPartSpacing;
    const int captionHeight = sumOf(wanted({{caption_}}));
    const int room = height() - aboveHeight - captionHeight - barHeight;
    const int panelsHeight = screen_.isChecking() ? scaled(400) : isWanted(panels_) ? scaled(300) : scaled(40);
    const bool bothFit = room - panelsHeight >= std::min(scaled(400), boardArea_->heightFor(width()));
    const int boardHeight = bothFit          ? std::min(room - panelsHeight, boardArea_->heightFor(width()))
                            : panelsInFront_ ? 0
                                             : room;
    if (boardHeight > 0)
        placeBoard({0, aboveHeight, width(), boardHeight - 2});
    // The sentence stays with the board, and the bar with its button stays where it is.
    const int barTop = bothFit ? aboveHeight + boardHeight + captionHeight : height() - barHeight + kPartSpacing;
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
        stack({0, top, width(), room - boardHeight - (bothFit ? 0 : kPartSpacing)},
              wanted({{views_},
                      {start_, 2},
                      {shownPanels(), 0, Height::Grows, scaled(screen_.isChecking() ? 160 : 60)},
                      {legend_, 1}}),
              kPartSpacing);
    }
    floatNotice();
}

// Where a row of its own would move the board.
void ScreenLayout::floatNotice() {
    const int wide = std::min(width(), scaled(620));
    notice_->setGeometry((width() - wide) / 2, 0, wide,
                         std::min(heightOf(*notice_, wide), placed_.contains(caption_) ? caption_->y() : height()));
    notice_->raise();
}

} // namespace knightline::ui
