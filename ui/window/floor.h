#pragma once

#include "ui/check/checker.h"
#include "ui/commands/preferences.h"
#include "ui/controls/ranked_column.h"
#include "ui/files/query_list.h"
#include "ui/teaching/classroom.h"
#include "ui/window/notice.h"
#include "ui/window/stage.h"

#include <QPushButton>

namespace knightline::ui {

/// Shares the window between the stage and the words. The stage gets the whole height, and the words go beside it.
/// They go below in a narrow window, and under the two boards of a race that is presented.
class Floor : public SessionPanel {
public:
    /// What only the real window has.
    struct Desk {
        Files& files;
        Preferences& preferences;
        Checker& checker;
    };
    /// Without a desk, the session must be presenting.
    Floor(Classroom& classroom, const std::optional<Desk>& desk, const Commands& commands, Stage* stage);

    Notice& notice() const { return *notice_; }
    /// Whether the slide's words need no scrolling, and leave its panel on show.
    bool slideFits() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh() override;
    void placeWordsAlone();
    void placeBeside();
    void placeUnderRace();
    void placeBelow();
    int sideWidthIn(const QRect& area) const;
    void floatNotice();
    /// Those of the parts that the session has a use for now.
    std::vector<Ranked> wanted(std::vector<Ranked> parts);
    bool isChecking() const { return desk_ && desk_->checker.isShown(); }
    /// The view's panels, or the checker.
    QWidget* side();
    bool isWanted(const QWidget* part) const;

    Classroom& classroom_;
    std::optional<Desk> desk_;
    Stage* stage_;
    QueryViews queries_;
    QWidget* slideTitle_;
    SessionPanel* slideText_;
    QWidget* slideScroller_;
    QWidget* views_;
    SessionPanel* answer_;
    QWidget* start_;
    QWidget* terrain_;
    QWidget* panels_;
    QWidget* check_ = nullptr; ///< Made when it is first wanted.
    const Commands& commands_;
    QWidget* legend_;
    SessionPanel* caption_;
    Notice* notice_;
    QWidget* divider_;
    QPushButton* flip_;
    bool panelsInFront_ = false; ///< Where there is room for the stage or the panels, but not both.
    bool wasChecking_ = false;
    QList<QWidget*> placed_;
    bool placing_ = false;
};

} // namespace knightline::ui
