// The open list, and under it the story of the square that is pointed at.
#include "ui/controls/data_table.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/path/captions.h"
#include "ui/path/model.h"
#include "ui/path/panels.h"

namespace knightline::ui {
namespace {

class Inspector : public SessionPanel {
public:
    explicit Inspector(Session& session) : SessionPanel(session) {
        setLayout(column({row({{values_, 1}, jump_}), story_}, 0));
        QSizePolicy keepsItsPlace = jump_->sizePolicy();
        keepsItsPlace.setRetainSizeWhenHidden(true);
        jump_->setSizePolicy(keepsItsPlace);
        jump_->setToolTip(Tr::tr("Jump to the step that expands this square (J)"));
        // It keeps the square that the pointer rested on, not those crossed on the way to the button.
        rest_.setSingleShot(true);
        rest_.setInterval(300);
        connect(&rest_, &QTimer::timeout, this,
                [this] { kept_ = this->session().pointed() ? this->session().pointed() : kept_; });
        connect(&session, &Session::pointedChanged, this, [this] {
            rest_.start();
            refreshIfVisible();
        });
    }

private:
    std::optional<Square> square() const { return session().pointed() ? session().pointed() : kept_; }

    void refresh() override {
        if (!searchResults(model()).path || !square() || !model().scenario().board.contains(*square())) {
            values_->display({});
            story_->display(Tr::tr("Point at a square to see its values, its route, and why it is or is not chosen."),
                            theme().faintText);
            jump_->hide();
            return;
        }
        QStringList story = squareStory(model(), *square(), tickOnShow(session()));
        values_->display(story.takeFirst());
        story_->display(story.join('\n'));
        jump_->setVisible(searchResults(model()).path->trace.firstExpansions(square()->y)[square()->x] != 0);
    }

    Paragraph* values_ = new Paragraph("squareValues", fontOf(scaled(14), true), 1, Qt::AlignVCenter);
    Paragraph* story_ = new Paragraph("squareStory", fontOf(smallestText()), 3);
    QPushButton* jump_ = pushButton("jump", Tr::tr("Jump"), [this] { jumpToExpansion(session(), *square()); });
    QTimer rest_;
    std::optional<Square> kept_;
};

class OpenListPanel : public SessionPanel {
public:
    OpenListPanel(Session& session, bool tellsStories) : SessionPanel(session) {
        std::vector<Ranked> parts{{standing_}, {table_, 0, Ranked::Height::Grows}};
        if (tellsStories && !session.isPresenting())
            parts.push_back({new Inspector(session), 1});
        setLayout(column({new RankedColumn(parts)}));
        connect(table_, &DataTable::pointedAt, this, [this](int row) { this->session().point(squareIn(row)); });
        connect(table_, &DataTable::picked, this,
                [this](int row) { jumpToExpansion(this->session(), *squareIn(row)); });
        connect(&session, &Session::pointedChanged, this, [this] {
            const std::optional<Square> pointed = this->session().pointed();
            if (!isVisible() || !searchResults(model()).path)
                return;
            const auto found = std::ranges::find(*open_, pointed, &SearchTrace::Stay::square);
            table_->reveal(found != open_->end()                        ? static_cast<int>(found - open_->begin())
                           : table_->underMouse() || table_->hasFocus() ? -1
                                                                        : 0);
            table_->viewport()->update();
        });
    }

private:
    void refresh() override {
        open_ = searchResults(model()).path ? searchResults(model()).path->openAt(tickOnShow(session()))
                                            : std::make_shared<const PathResult::OpenStays>();
        next_ = rowOfNext();
        const Algorithm algorithm = shownSettings(model()).algorithm;
        if (algorithm == Algorithm::Bidirectional)
            table_->setColumns({{Tr::tr("order"), 1}, Tr::tr("square"), {"g"}, Tr::tr("from")});
        else if (!takesHeuristic(algorithm))
            table_->setColumns({{Tr::tr("order"), 1}, Tr::tr("square"), {"g"}});
        else
            table_->setColumns({{algorithm == Algorithm::Ida ? Tr::tr("depth") : Tr::tr("order"), 2},
                                Tr::tr("square"),
                                {"g", 1},
                                {"h", 1},
                                {"f"}});
        table_->setRowCount(static_cast<int>(open_->size()));
        QString standing = searchResults(model()).path
                               ? standingText(searchResults(model()).path->trace, tickOnShow(session()))
                               : QString();
        if (algorithm == Algorithm::Ida && searchResults(model()).path) {
            standing += '\n' + Tr::tr("No open list, only this path:");
            table_->reveal(static_cast<int>(open_->size()) - 1);
        }
        standing_->display(standing);
    }
    void hideEvent(QHideEvent* /*event*/) override {
        table_->setRowCount(0);
    } // The rows point into a result that may go.

    std::optional<Square> squareIn(int row) const {
        return row < 0 ? std::nullopt : std::optional((*open_)[row]->square());
    }

    /// A record need not take the first of its open list.
    int rowOfNext() const {
        const SearchRecord* record = shownRecord(model());
        if (record == nullptr)
            return 0;
        const int done = stepOf(tickOnShow(session()));
        return done < std::ssize(*record) ? static_cast<int>(std::ranges::find(*open_, (*record)[done].taken.square,
                                                                               &SearchTrace::Stay::square) -
                                                             open_->begin())
                                          : -1;
    }

    /// Rows that do not tie must not look as if they did.
    Cost nearestOtherF(int row) const {
        const Cost f = (*open_)[row]->f;
        const auto [first, last] = std::ranges::equal_range(*open_, f, {}, &SearchTrace::Stay::f);
        const Cost below = first != open_->begin() ? first[-1]->f : f;
        const Cost above = last != open_->end() ? last[0]->f : f;
        return below != f && (above == f || f - below < above - f) ? below : above;
    }

    Cell cellAt(int row, int column) const {
        const PathResult::OpenStays& open = *open_;
        if (!searchResults(model()).path || row >= std::ssize(open))
            return {};
        const Node node = searchResults(model()).path->trace.node(*open[row], 0);
        const bool isPath = searchResults(model()).path->trace.isDepthFirst();
        Cell cell{.fill = node.square == session().pointed()               ? theme().accentWash
                          : row == (isPath ? std::ssize(open) - 1 : next_) ? theme().open
                                                                           : QColor()};
        switch (column) {
        case 0:
            cell.text = isPath ? QString::number(row) : row == next_ ? Tr::tr("next") : QString::number(row + 1);
            break;
        case 1: cell.text = squareText(node.square); break;
        case 2:
            cell.text = node.f == node.g && !isPath ? costText(node.g, nearestOtherF(row)) : costText(node.g);
            break;
        case 3:
            cell.text = !searchResults(model()).path->trace.hasTwoFronts() ? costText(node.h)
                        : open[row]->front() == Front::Forward             ? Tr::tr("start")
                                                                           : Tr::tr("target");
            break;
        default:
            cell.text = costText(node.f, isPath ? node.f : nearestOtherF(row));
            cell.bold = !isPath && node.f == open.front()->f; // Those that tie for first place.
        }
        return cell;
    }

    std::shared_ptr<const PathResult::OpenStays> open_;
    int next_ = 0;
    Paragraph* standing_ = new Paragraph("standing", fontOf(scaled(14), true));
    DataTable* table_ =
        new DataTable("openList", Tr::tr("Open list"), [this](int row, int column) { return cellAt(row, column); });
};

} // namespace

QWidget* makeOpenListPanel(Session& session, bool tellsStories) {
    return new OpenListPanel(session, tellsStories);
}

} // namespace knightline::ui
