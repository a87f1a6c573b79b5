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
void QueryAnswers::forEachPending(std::atomic<double> Row::* column, const Progress& progress, const Answer& answer) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const double done = static_cast<double>(i) / static_cast<double>(rows_.size());
        report(progress, done);
        if (rows_[i].*column == kPending)
            answer(static_cast<int>(i), stageOf(progress, done, done));
    }
}

void QueryAnswers::fill(const Progress& progress) {
    if (input_->mode != Mode::Path)
        return forEachPending(&Row::truth, progress, [this](int row, const Progress& goesOn) {
            const Query& query = input_->queries[row];
            rows_[row].truth = std::ssize(query.pawns) > Solvers::kMostPawnsUnasked
                                   ? kUnknown
                                   : GameSolution(input_->scenario(query), goesOn).total();
        });
    Board board;
    std::optional<JudgedRouter> router;
    const Query* routed = nullptr;
    const auto routerFor = [&](const Query& query) -> JudgedRouter& {
        if (!router || query.boardKey != routed->boardKey) {
            board = input_->boardOf(query);
            board.setPiece(piece_);
            router.emplace(board, settings_);
            routed = &query;
        }
        return *router;
    };
    constexpr double kShareOfTruths = 0.3;
    forEachPending(&Row::truth, stageOf(progress, 0, kShareOfTruths), [&](int row, const Progress& goesOn) {
        const Query& query = input_->queries[row];
        rows_[row].truth = valueOrUnreachable(routerFor(query).cheapest(*query.knight, *query.target, goesOn));
    });
    forEachPending(&Row::found, stageOf(progress, kShareOfTruths, 1), [&](int row, const Progress& goesOn) {
        const Query& query = input_->queries[row];
        JudgedRouter& judged = routerFor(query);
        try {
            const Found found = judged.unjudged().search(*query.knight, *query.target, goesOn);
            rows_[row].found = valueOrUnreachable(costOf(judged.board(), found.route));
            expansions_ += found.expanded;
            differing_ += static_cast<int>(differs(row));
        } catch (const Error&) { // The board says why, once the row is shown.
            rows_[row].found = kUnknown;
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
