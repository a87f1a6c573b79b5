#include "ui/board/board_widget.h"
#include "ui/controls/code_view.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/game/tree_view.h"
#include "ui/game/words.h"

namespace knightline::ui {
namespace {

using Kind = EvaluationStep::Kind;

/// One of the two functions, each line with the kind of step that lights it.
std::vector<std::pair<std::optional<Kind>, QString>> functionOf(Player player, Method method) {
    const bool alice = player == Player::Alice;
    const bool pruning = method == Method::AlphaBeta;
    const QString pick = alice ? "max" : "min";
    std::vector<std::pair<std::optional<Kind>, QString>> lines;
    lines.emplace_back(Kind::Enter,
                       QStringLiteral("%1(pos, mask%2):").arg(alice ? "alice" : "bob", pruning ? ", α, β" : ""));
    if (method == Method::Memoised)
        lines.emplace_back(Kind::TableHit, "  " + Tr::tr("if table has (pos, mask): return it"));
    lines.emplace_back(Kind::NoPawnsLeft, "  " + Tr::tr("if mask is full: return 0"));
    lines.emplace_back(std::nullopt, "  " + Tr::tr("for pawn i not in mask, d moves away:"));
    lines.emplace_back(
        Kind::Compare,
        QStringLiteral("    v = d + %1(i, mask | 1<<i%2)").arg(alice ? "bob" : "alice", pruning ? ", α−d, β−d" : ""));
    lines.emplace_back(Kind::Compare,
                       QStringLiteral("    best = %1(best, v)").arg(pick) +
                           (pruning ? QStringLiteral("; %1 = %2(%1, v)").arg(alice ? "α" : "β", pick) : ""));
    if (pruning)
        lines.emplace_back(Kind::CutOff, QStringLiteral("    if α ≥ β: return best"));
    lines.emplace_back(Kind::Return, method == Method::Memoised ? QStringLiteral("  return table[pos, mask] = best")
                                                                : QStringLiteral("  return best"));
    return lines;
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
        if (!model().evaluation)
            return {{position_, 1, kGrows}, {sizes_, 2}};
        if (!session().isPresenting())
            return {{position_, 1}, {codeCard_, 0, kGrows}, {counters_}};
        return {{model().evaluation->method == Method::Memoised ? memo_ : codeCard_, 0, kGrows}, {counters_}};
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
        stack_->setVisible(model().evaluation != nullptr);
        column_->rearrange();
        if (!model().evaluation)
            return showSizes();
        const Evaluation& run = *model().evaluation;
        const EvaluationStep& now = run.steps[step()];
        showCode(run.method, now.kind, model().gameMoment(step()).state().toMove());

        QStringList stack{Tr::tr("Call stack")};
        for (const Frame& frame : now.stack) {
            stack << callText(stateAfter(run.calls[frame.call].order), model().game->pawnCount());
        }
        // Of the locals, only the innermost call's.
        const Frame& top = now.stack.back();
        const auto text = [](std::optional<int> value, const char* none) { return value ? numberText(*value) : none; };
        stack << (run.method == Method::AlphaBeta
                      ? QStringLiteral("  α=%1 β=%2").arg(text(top.alpha, "−∞"), text(top.beta, "∞"))
                      : "  best=" + text(top.best, "?"));
        stack_->holdHeight(model().game->pawnCount() + 3);
        stack_->display(stack.join('\n'));

        QStringList counters{Tr::tr("Calls: %1").arg(countText(now.counters.calls))};
        if (run.method == Method::Memoised)
            counters << Tr::tr("Hits: %1").arg(countText(now.counters.tableHits))
                     << Tr::tr("Stored: %1").arg(countText(now.counters.tableEntries));
        if (run.method == Method::AlphaBeta)
            counters << Tr::tr("Cut-offs: %1").arg(countText(now.counters.cutOffs));
        counters_->display(counters.join(" · "));
    }

    void showCode(Method method, Kind kind, Player mover) {
        QStringList code;
        QList<int> lit;
        for (const Player player : {Player::Alice, Player::Bob}) {
            if (player != mover && session().isPresenting()) // The two differ in two words.
                continue;
            for (const auto& [litBy, text] : functionOf(player, method)) {
                if (player == mover && litBy == kind)
                    lit << static_cast<int>(code.size());
                code << text;
            }
        }
        code_->display(code.join('\n'), lit);
    }

    RankedColumn* column_;
    QFrame* position_;
    QWidget* memo_;
    CodeView* code_ = new CodeView("minimaxCode");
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
