#include "ui/files/query_answers.h"

#include "core/search/router.h"
#include "core/support/progress.h"
#include "ui/session/solvers.h"

#include <cmath>

namespace knightline::ui {
namespace {

double valueOrUnreachable(const std::optional<RouteCost>& cost) {
    return cost ? cost->value() : QueryAnswers::kUnreachable;
}

} // namespace

QueryAnswers::QueryAnswers(std::shared_ptr<const Input> input, PathPiece piece, SearchSettings settings)
    : input_(std::move(input)), piece_(piece), settings_(std::move(settings)), rows_(input_->queries.size()) {}

template <typename Answer>
void QueryAnswers::forEachPath(const Progress& progress, const Answer& answer) {
    Board board;
    std::optional<JudgedRouter> router;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        report(progress, 0);
        const Query& query = input_->queries[i];
        if (i == 0 || query.boardKey != input_->queries[i - 1].boardKey) {
            board = input_->boardOf(query);
            board.setPiece(piece_);
            router.emplace(board, settings_);
        }
        answer(*router, *query.knight, *query.target, static_cast<int>(i));
    }
}

void QueryAnswers::fill(const Progress& progress) {
    if (input_->mode != Mode::Path) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            report(progress, 0);
            const Query& query = input_->queries[i];
            rows_[i].truth = std::ssize(query.pawns) > Solvers::kMostPawnsUnasked
                                 ? kUnknown
                                 : GameSolution(input_->scenario(query), progress).total();
        }
        return;
    }
    forEachPath(progress, [&](JudgedRouter& router, Square from, Square to, int query) {
        rows_[query].truth = valueOrUnreachable(router.cheapest(from, to, progress));
    });
    forEachPath(progress, [&](JudgedRouter& router, Square from, Square to, int query) {
        try {
            const Found found = router.unjudged().search(from, to, progress);
            rows_[query].found = valueOrUnreachable(costOf(router.board(), found.route));
            expansions_ += found.expanded;
            differing_ += static_cast<int>(differs(query));
        } catch (const Error&) { // The board says why, once the row is shown.
            rows_[query].found = kUnknown;
            ++failed_;
        }
        ++searched_;
    });
}

bool QueryAnswers::isFor(const Input* input, PathPiece piece, const SearchSettings& settings) const {
    return input == input_.get() && (input->mode != Mode::Path || (piece == piece_ && settings == settings_));
}

bool QueryAnswers::differs(int query) const {
    const double found = rows_[query].found;
    return found >= 0 && found != rows_[query].truth;
}

std::optional<double> QueryAnswers::published(int query) const {
    return piece_ == PathPiece::grid8() ? input_->queries[query].publishedCost : std::nullopt;
}

bool QueryAnswers::differsFromPublished(int query) const {
    constexpr double kSixDigits = 1e-5; // Many published files have no more.
    const double truth = rows_[query].truth;
    return published(query) && truth != kPending &&
           std::abs(truth - *published(query)) > kSixDigits * std::max(truth, 1.0);
}

} // namespace knightline::ui
