#include "ui/check/shown_run.h"
#include "ui/controls/data_table.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/game/free_play.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/words.h"

namespace knightline::ui {
namespace {

/// Rows are the start and the pawns; column 0 names the row, and the others are the pawns.
class DistancesPanel : public SessionPanel {
public:
    DistancesPanel(Session& session, bool isOfRun) : SessionPanel(session) {

        table_->setFitsRows(true);
        if (isOfRun) {
            table_->setObjectName("ownDistances");

            setLayout(column({table_}));
            return;
        }
        QLabel* hint = hintLabel("distancesHint", Tr::tr("Click a number to replay its A* search."));
        setLayout(column({new RankedColumn({table_, hint}, [this, hint]() -> std::vector<Ranked> {
            std::vector<Ranked> parts{
                {table_, 0, Ranked::Height::Grows, std::max(0, (table_->model()->rowCount() - 3) * scaled(17))}};
            if (!this->session().isPresenting())
                parts.push_back({hint, 1});
            return parts;
        })}));
        connect(table_, &DataTable::picked, this, [this](int row, int column) {
            if (column > 0 && row != column)
                replaySearch(this->session(), row - 1, column - 1);
        });
        connect(table_, &DataTable::pointedAt, this, [this](int row, int column) {
            this->session().point(
                row < 0 ? std::nullopt
                        : std::optional(gameResults(model()).game->squareOf((column > 0 ? column : row) - 1)));
        });
    }

private:
    void refresh() override {
        const int pawns = gameResults(model()).game ? gameResults(model()).game->pawnCount() : 0;
        // Many pawns go by their numbers alone, so that the whole matrix is in view.
        QList<TableColumn> columns{isLarge() ? QStringLiteral("P") : Tr::tr("from")};
        for (int pawn = 0; pawn < pawns; ++pawn)
            columns << labelOf(pawn);
        table_->setColumns(columns);
        table_->setRowCount(pawns > 0 ? pawns + 1 : 0);
    }

    bool isLarge() const { return model().scenario().pawns.size() > 7; }
    QString labelOf(int pawn) const {
        return !isLarge() ? pawnLabel(pawn) : pawn == kStart ? QStringLiteral("K") : QString::number(pawn);
    }

    Cell cellAt(int row, int column) const {
        if (!gameResults(model()).game || std::max(row, column) > gameResults(model()).game->pawnCount())
            return {};
        const QColor fill = gameMoment(model(), step()).state().position == row - 1 ? theme().accentWash : QColor();
        if (column == 0)
            return {labelOf(row - 1), theme().accent, fill};
        if (const RecordedFill* record = shownFill(model()); record != nullptr && row != column)
            return seenCell(*record, row - 1, column - 1);
        return {
            row == column ? "·" : QString::number(gameResults(model()).game->distance(row - 1, column - 1)), {}, fill};
    }

    /// A program may work out only one of the two directions.
    Cell seenCell(const RecordedFill& record, int from, int to) const {
        Cell cell;
        for (int each = 1; each <= std::min(step(), record.distanceSteps()); ++each) {
            const SeenDistance& seen = *record.distanceAt(each);
            if (std::minmax(seen.from, seen.to) != std::minmax(from, to) ||
                (seen.from != from && !cell.text.isEmpty() && each != step()))
                continue;
            const bool isWrong = each == step() && wrongAt(model(), each) != nullptr;
            cell = {QString::number(seen.moves), isWrong ? theme().panel : QColor(),
                    isWrong          ? theme().bad
                    : each == step() ? theme().open
                                     : QColor(),
                    each == step()};
        }
        return cell;
    }

    DataTable* table_ = new DataTable("distances", Tr::tr("Distance matrix"),
                                      [this](int row, int column) { return cellAt(row, column); });
};

} // namespace

QWidget* makeDistancesPanel(Session& session) {
    return new DistancesPanel(session, false);
}

QWidget* makeOwnDistancesPanel(Session& session) {
    return new DistancesPanel(session, true);
}

} // namespace knightline::ui
