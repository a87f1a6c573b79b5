#include "ui/board/board_widget.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/game/model.h"
#include "ui/game/recursion_listing.h"
#include "ui/game/tree_view.h"
#include "ui/game/words.h"

namespace knightline::ui {
namespace {

using Kind = EvaluationStep::Kind;

QString markOf(Kind kind) {
    switch (kind) {
    case Kind::Enter: return "enter";
    case Kind::NoPawnsLeft: return "full";
    case Kind::TableHit: return "hit";
    case Kind::Compare: return "compare";
    case Kind::CutOff: return "cut";
    case Kind::Return: break;
    }
    return "store";
}

class EvaluationPanel : public SessionPanel {
public:
    explicit EvaluationPanel(Session& session) : SessionPanel(session) {
        auto* board = new BoardWidget(session);
        board->setObjectName("treeBoard");
        board->setMinimumSize(scaled(110), scaled(110));
        position_ = framed(row({{board, 4}, {stack_, 5}}));
        memo_ = card(makeMemoTable(session));
        column_ = new RankedColumn({position_, codeCard_, memo_, counters_, sizes_}, [this] { return parts(); });
        setLayout(column({column_}));
    }

private:
    std::vector<Ranked> parts() const {
        constexpr Ranked::Height kGrows = Ranked::Height::Grows;
        if (!gameResults(model()).evaluation)
            return {{position_, 1, kGrows}, {sizes_, 2}};
        if (!session().isPresenting())
            return {{position_, 1}, {codeCard_, 0, kGrows}, {counters_}};
        return {{gameResults(model()).evaluation->method == Method::Memoised && !model().view.code ? memo_ : codeCard_,
                 0, kGrows},
                {counters_}};
    }

    void showSizes() {
        const int pawns = static_cast<int>(model().scenario().pawns.size());
        const GameSize size = gameSize(pawns);
        const QString sizes = Tr::tr("%1! = %2 capture orders make %3 nodes, which fold into %4 states.")
                                  .arg(QString::number(pawns), digitsText(size.captureOrders),
                                       digitsText(size.treeNodes), countText(size.states));
        sizes_->display(model().view.hideAnswers || !session().showsOwn() ? QString()
                        : pawns <= kMostPawnsToStep
                            ? sizes
                            : sizes + ' ' + Tr::tr("Stepping takes up to %1 pawns.").arg(kMostPawnsToStep));
    }

    void refresh() override {
        stack_->setVisible(gameResults(model()).evaluation != nullptr);
        column_->rearrange();
        if (!gameResults(model()).evaluation)
            return showSizes();
        const Evaluation& run = *gameResults(model()).evaluation;
        const EvaluationStep& now = run.steps[step()];
        code_->display(recursionListing(run.method, gameMoment(model(), step()).state().toMove()), {markOf(now.kind)});

        QStringList stack{Tr::tr("Call stack")};
        for (const Frame& frame : now.stack) {
            stack << callText(stateAfter(run.calls[frame.call].order), gameResults(model()).game->pawnCount());
        }
        // Of the locals, only the innermost call's.
        const Frame& top = now.stack.back();
        const auto text = [](std::optional<int> value, const char* none) { return value ? numberText(*value) : none; };
        stack << "  best=" +
                     text(top.best, stateAfter(run.calls[top.call].order).toMove() == Player::Alice ? "−∞" : "+∞");
        stack_->holdHeight(gameResults(model()).game->pawnCount() + 3);
        stack_->display(stack.join('\n'));

        QStringList counters{Tr::tr("Calls: %1").arg(countText(now.counters.calls))};
        if (run.method == Method::Memoised)
            counters << Tr::tr("Hits: %1").arg(countText(now.counters.tableHits))
                     << Tr::tr("Stored: %1").arg(countText(now.counters.tableEntries));
        if (run.method == Method::AlphaBeta)
            counters << Tr::tr("Cut-offs: %1").arg(countText(now.counters.cutOffs));
        counters_->display(counters.join(" · "));
    }

    RankedColumn* column_;
    QFrame* position_;
    QWidget* memo_;
    CodeBox* code_ = new CodeBox(session(), "minimaxCode");
    QWidget* codeCard_ = card(code_);
    Paragraph* sizes_ = new Paragraph("treeSizes", fontOf(smallestText()));
    Paragraph* stack_ = new Paragraph("callStack", codeFont(smallestText()));
    Paragraph* counters_ = new Paragraph("counters", fontOf(scaled(14), true), 1);
};

} // namespace

QWidget* makeEvaluationPanel(Session& session) {
    return new EvaluationPanel(session);
}

} // namespace knightline::ui
