#include "ui/files/query_answers.h"

#include "core/support/progress.h"

#include <cmath>

namespace knightline::ui {

QueryAnswers::QueryAnswers(std::shared_ptr<const Input> input, PathPiece piece, SearchSettings settings)
    : input_(std::move(input)), piece_(piece), settings_(std::move(settings)), rows_(input_->queries.size()) {}

void QueryAnswers::forEachPending(std::atomic<double> Row::* column, const Progress& progress,
                                  const AnswerRow& answer) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const double done = static_cast<double>(i) / static_cast<double>(rows_.size());
        report(progress, done);
        if (rows_[i].*column == kPending)
            answer(static_cast<int>(i), stageOf(progress, done, done));
    }
}

bool QueryAnswers::isFor(const Input* input, PathPiece piece, const SearchSettings& settings) const {
    return input == input_.get() && (!triesSettings() || (piece == piece_ && settings == settings_));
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

bool isPaintedOver(const Board& board, Board ofInput) {
    ofInput.setPiece(board.piece());
    return board != ofInput;
}

} // namespace knightline::ui
