// Beside a program's own table: the board, its distances, and the sums of the cell that it writes.
#include "ui/board/board_widget.h"
#include "ui/check/shown_run.h"
#include "ui/controls/data_table.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/words.h"
#include "ui/judge/watch_wording.h"
#include "ui/look/look.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

namespace {

class TableRunPanel : public SessionPanel {
public:
    explicit TableRunPanel(Session& session)
        : SessionPanel(session), board_(new BoardWidget(session)), distances_(card(makeOwnDistancesPanel(session))) {
        board_->setObjectName("runBoard");
        board_->setMinimumSize(scaled(110), scaled(110));
        sums_->setColumns({Tr::tr("take"), Tr::tr("distance + cell")});
        sums_->setFitsRows(true);
        column_ = new RankedColumn({board_, distances_, sumsCard_}, [this]() -> std::vector<Ranked> {
            if (!isWriting())
                return {{board_, 0, Ranked::Height::Grows}, {distances_, 1}};
            return {{board_, 1, Ranked::Height::Grows}, {distances_, 2}, {sumsCard_}};
        });
        setLayout(column({column_}));
    }

private:
    bool isWriting() const { return shownFill(model()) != nullptr && shownFill(model())->writeAt(step()) != nullptr; }

    void refresh() override {
        const Watched* run = shownRun(model());
        if (run != nullptr && !model().view.options.get<ShownRun>().followsEdit &&
            std::exchange(zoomedFor_, run) != run)
            board_->setZoom({.squares = squaresAround(*run), .followsAction = false});
        options_ = isWriting() ? shownFill(model())->optionsAt(step()) : std::vector<Option>();
        const int rows =
            static_cast<int>(options_.size()) + (wrongAt(model(), step()) != nullptr && step() > 0 ? 2 : 1);
        sums_->setRowCount(isWriting() ? rows : 0);
        const int pawns = static_cast<int>(model().scenario().pawns.size());
        const int header = sums_->horizontalHeader()->sizeHint().height();
        sums_->setFixedHeight(header + scaled(20) * std::min(std::max(rows, pawns + 1), 7) + 4);
        distances_->setMinimumHeight(header + scaled(19) * std::min(pawns + 1, 9) + 18);
        column_->rearrange();
    }

    Cell cellAt(int row, int column) const {
        const SeenCell* seen = isWriting() ? shownFill(model())->writeAt(step()) : nullptr;
        if (seen == nullptr)
            return {};
        if (row < std::ssize(options_)) {
            const Option& option = options_[row];
            return {column == 0 ? pawnLabel(option.pawn)
                                : QStringLiteral("%1 + %2 = %3").arg(option.moves).arg(option.rest).arg(option.value()),
                    {},
                    option.value() == seen->value ? theme().accentWash : QColor()};
        }
        const watch::FirstWrong* wrong = wrongAt(model(), step());
        const bool isWrong = wrong != nullptr && wrong->step;
        if (row == std::ssize(options_))
            return {column == 0 ? Tr::tr("yours")
                                : (isWrong ? "✗ " : "") + ownValueText(static_cast<double>(seen->value)),
                    isWrong ? theme().bad : theme().text,
                    {},
                    true};
        return isWrong ? Cell{column == 0 ? pickOf(seen->cell.toMove()) : "✓ " + numberText(*wrong->right),
                              theme().good,
                              {},
                              true}
                       : Cell{};
    }

    BoardWidget* board_;
    QWidget* distances_;
    RankedColumn* column_;
    const Watched* zoomedFor_ = nullptr;
    std::vector<Option> options_;
    DataTable* sums_ =
        new DataTable("ownSums", Tr::tr("Why"), [this](int row, int column) { return cellAt(row, column); });
    QWidget* sumsCard_ = card(sums_);
};

} // namespace

QWidget* makeTableRunPanel(Session& session) {
    return new TableRunPanel(session);
}

} // namespace knightline::ui
