// On a phone the board has the whole width or height, and all words share one column that scrolls.
#include "ui/look/look.h"
#include "ui/text/tr.h"
#include "ui/window/screen_layout.h"
#include "ui/window/window_size.h"

#include <QPushButton>
#include <QScrollBar>

namespace knightline::ui {

void ScreenLayout::makePhoneColumn() {
    for (QScrollArea* own : {slideScroller_, taskScroller_}) { // Their contents scroll with the rest.
        own->takeWidget();
        own->setWidget(new QWidget);
    }
    phoneColumn_ = new RankedColumn(
        {terrain_, queries_.dropDown, slideText_, reply_, studentForm_, programCard_, task_, answer_, caption_, start_,
         views_, panels_, legend_, flip_},
        [this] { return phoneParts(); }, kPartSpacing);
    phoneScroller_ = new Scroller(phoneColumn_);
    phoneScroller_->setObjectName("words");
    phoneScroller_->setParent(this);
    panels_->setMinimumHeight(scaled(320));
    for (SessionPanel* part : {slideText_, task_, answer_, caption_})
        part->setCompact(true);
    connect(flip_, &QPushButton::clicked, phoneScroller_, [this] { phoneScroller_->verticalScrollBar()->setValue(0); });
    connect(&classroom_.practice(), &Practice::changed, phoneScroller_,
            [this] { phoneScroller_->verticalScrollBar()->setValue(0); });
    connect(&classroom_, &Classroom::changed, phoneScroller_,
            [this, shown = static_cast<const Slide*>(nullptr)]() mutable {
                if (const Slide* now = classroom_.lesson() != nullptr ? &classroom_.slide() : nullptr;
                    std::exchange(shown, now) != now) {
                    phoneScroller_->verticalScrollBar()->setValue(0);
                    panelsInFront_ = screen_.isChecking();
                }
            });
}

std::vector<Ranked> ScreenLayout::phoneParts() const {
    const bool hasBoard = screen_.arrangement != Screen::Arrangement::WordsAlone;
    const bool isChecking = screen_.isChecking() && check_ != nullptr;
    const bool hasPanels = !isCramped_ || panelsInFront_;
    std::vector<Ranked> parts;
    for (const auto& [part, isShown] :
         std::initializer_list<std::pair<QWidget*, bool>>{{flip_, isCramped_ && panelsInFront_},
                                                          {terrain_, true},
                                                          {queries_.dropDown, true},
                                                          {task_, screen_.isInTask},
                                                          {slideText_, screen_.hasSlideWords},
                                                          {reply_, true},
                                                          {studentForm_, true},
                                                          {programCard_, true},
                                                          {answer_, hasBoard},
                                                          {caption_, hasBoard && (!isChecking || screen_.isWatching)},
                                                          {runCard_, screen_.isWatching},
                                                          {check_, isChecking && hasPanels},
                                                          {start_, true},
                                                          {legend_, hasBoard && !isChecking},
                                                          {views_, hasPanels},
                                                          {panels_, hasBoard && hasPanels},
                                                          {flip_, !hasPanels && (isChecking || isWanted(panels_))}})
        if (part != nullptr && isShown && isWanted(part))
            parts.push_back({part});
    return parts;
}

void ScreenLayout::placeOnPhone() {
    if (screen_.isChecking() && check_ == nullptr) {
        makeCheckParts();
        check_->setCompact(true);
        check_->setMinimumHeight(scaled(760));
        runCard_->setCompact(true);
        phoneColumn_->adopt({runCard_, check_});
    }

    const bool hasBoard = screen_.arrangement != Screen::Arrangement::WordsAlone && !screen_.asksForName &&
                          !windowParts_->checker.needsNoBoard();
    QRect words = rect();
    isCramped_ = false;
    if (hasBoard && shapeOf(window()->size()) == WindowShape::UprightPhone) {
        // A tree or a table takes any height, so it gives way to a question's buttons. A board keeps its size from step
        // to step.
        const int least = boardArea_->canvas() == nullptr ? scaled(130)
                                                          : std::clamp(screen_.isInTask ? heightOf(*task_, width()) : 0,
                                                                       height() * 42 / 100, height() * 58 / 100);
        const int boardHeight = std::min(boardArea_->heightFor(width()), height() - least);
        placeBoard({0, 0, width(), boardHeight});
        words.setTop(boardHeight + 2);
    } else if (hasBoard) {
        const int boardWidth = std::min(boardArea_->widthFor(height()), width() - scaled(205));
        isCramped_ = width() - boardWidth < scaled(300);
        flip_->setText(panelsInFront_ ? Tr::tr("Show the board") : Tr::tr("Show the panels"));
        if (!isCramped_ || !panelsInFront_) {
            placeBoard({0, 0, boardWidth, height()});
            words.setLeft(boardWidth + kPartSpacing);
        }
    }
    // A message takes room from the words, and covers no square.
    if (isWanted(notice_)) {
        notice_->setGeometry(words.left(), words.top(), words.width(),
                             std::min(heightOf(*notice_, words.width()), words.height()));
        words.setTop(notice_->geometry().bottom() + 3);
    }
    phoneScroller_->setGeometry(words);
    phoneScroller_->show();
    placed_ << phoneScroller_;
    phoneColumn_->rearrange();
    // An answer that has just been revealed may lie below the edge.
    if (QWidget* answer = slideText_->findChild<QWidget*>("slideAnswer");
        !std::exchange(showedAnswer_, answer->isVisible()) && answer->isVisible())
        QTimer::singleShot(50, answer, [this, answer] { phoneScroller_->ensureWidgetVisible(answer, 0, kGap); });
}

} // namespace knightline::ui
