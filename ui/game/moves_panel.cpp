#include "ui/controls/data_table.h"
#include "ui/controls/session_panel.h"
#include "ui/game/panels.h"
#include "ui/game/words.h"

namespace knightline::ui {
namespace {

class MovesPanel : public SessionPanel {
public:
    explicit MovesPanel(Session& session) : SessionPanel(session) {
        table_->setColumns({{"#", 3},
                            Tr::tr("who"),
                            Tr::tr("pawn"),
                            Tr::tr("moves"),
                            Tr::tr("total"),
                            {Tr::tr("lost"), 1},
                            {"A*", 2}});
        table_->setToolTip(Tr::tr("Click a capture to go there, or its ▶ to replay the A* search behind its moves. "
                                  "“Lost” is what a capture gave away against the best one."));
        setLayout(column({table_}));
        connect(table_, &DataTable::picked, this, [this](int row, int column) {
            if (column == Moves || column == Replay)
                this->session().replaySearch(row == 0 ? kStart : model().order[row - 1], model().order[row]);
            else
                this->session().playback().seek(row + 1);
        });
        connect(table_, &DataTable::pointedAt, this, [this](int row) {
            this->session().point(row < 0 ? std::nullopt : std::optional(model().game->squareOf(model().order[row])));
        });
    }

private:
    enum Column { Number, Who, Pawn, Moves, Total, Lost, Replay };

    void refresh() override {
        const int captures = static_cast<int>(model().order.size());
        table_->setRowCount(model().view.hideAnswers ? std::min(step(), captures) : captures);
        table_->reveal(step() - 1);
    }

    Cell cellAt(int row, int column) const {
        if (row >= std::ssize(model().order))
            return {};
        const GameState before = stateAfter(std::span(model().order).first(row));
        const int pawn = model().order[row];
        const QColor fill = row + 1 == step() ? theme().accentWash : QColor();
        const int lost = model().view.hideAnswers && !(model().gameIsComplete() && session().playback().atEnd())
                             ? 0
                             : movesGivenAway(*model().game, before, pawn);
        switch (column) {
        case Number: return {QString::number(row + 1), {}, fill};
        case Who: return {nameOf(before.toMove()), theme().of(before.toMove()), fill, true};
        case Pawn:
            return {pawnLabel(pawn) +
                        (width() < scaled(300) ? QString() : ' ' + squareText(model().game->squareOf(pawn))),
                    theme().text, fill};
        case Moves: return {countText(model().game->distance(before.position, pawn)), theme().accent, fill};
        case Total: return {countText(model().movesAfter(row + 1)), {}, fill, true};
        case Lost: return {lost > 0 ? countText(lost) : QString(), theme().bad, fill, true};
        default: return {"▶", theme().accent, fill};
        }
    }

    DataTable* table_ =
        new DataTable("moveList", Tr::tr("Move list"), [this](int row, int column) { return cellAt(row, column); });
};

} // namespace

QWidget* makeMovesPanel(Session& session) {
    return new MovesPanel(session);
}

} // namespace knightline::ui
