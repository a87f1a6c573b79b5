#include "ui/game/tree_view.h"

#include "ui/controls/choice_box.h"
#include "ui/game/model.h"
#include "ui/game/tree_canvas.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class TreeView : public Canvas {
public:
    TreeView(Session& session, TreeCanvas* canvas)
        : Canvas(session, Follows::Model), canvas_(canvas), memo_(makeMemoTable(session)),
          openAll_(pushButton("openAll", Tr::tr("Open all"), [canvas] { canvas->openAll(true); })) {
        setProperty("role", "card");
        setFocusProxy(canvas);
        fold_->setObjectName("fold");
        fold_->setFocusPolicy(Qt::TabFocus);
        connect(fold_, &QCheckBox::clicked, this, [&session](bool on) { session.setOption(&GameOptions::folded, on); });
        method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        switches_ = framed(row({method_, fold_, Item::space(), openAll_, closeAll_}, 10));
        setLayout(column({switches_, {row({{canvas, 1}, memo_}), 1}}, 2));
        layout()->setContentsMargins(4, 4, 4, 2);
    }

    void zoomBy(double factor) override { canvas_->zoomBy(factor); }
    void fit() override { canvas_->fit(); }
    std::optional<CanvasPart> shownPart() const override { return canvas_->shownPart(); }

private:
    void refresh() override {
        const int pawns = static_cast<int>(model().scenario().pawns.size());
        const bool small = pawns <= kMostPawnsToStep;
        method_->setValue(small ? gameOptions(model().view).method : std::nullopt);
        method_->setEnabled(small);
        openAll_->setEnabled(small);
        fold_->setChecked(gameOptions(model().view).folded);
        switches_->setVisible((!session().isPresenting() || session().showsOwn()) && !session().isInTask());
        memo_->setVisible(small && gameOptions(model().view).method == Method::Memoised && !session().isPresenting());
        memo_->setFixedWidth(scaled(26) * pawns + scaled(80));
    }

    void resizeEvent(QResizeEvent* /*event*/) override {
        for (QPushButton* button : {openAll_, closeAll_})
            button->setVisible(width() >= scaled(580));
        fold_->setVisible(width() >= scaled(310));
    }

    TreeCanvas* canvas_;
    QWidget* memo_;
    QFrame* switches_;
    QPushButton* closeAll_ = pushButton("closeAll", Tr::tr("Close all"), [this] { canvas_->openAll(false); });
    QPushButton* openAll_;
    QCheckBox* fold_ = new QCheckBox(Tr::tr("Fold equal states"));
    using MethodBox = ChoiceBox<std::optional<Method>>;
    MethodBox* method_ =
        new MethodBox("method", Tr::tr("Evaluation"),
                      {{std::nullopt, Tr::tr("Explore the values")},
                       {Method::Plain, Tr::tr("Step: plain minimax")},
                       {Method::Memoised, Tr::tr("Step: memoised")},
                       {Method::AlphaBeta, Tr::tr("Step: alpha-beta")}},
                      [this](std::optional<Method> method) { session().setOption(&GameOptions::method, method); });
};

} // namespace

Canvas* makeTreeView(Session& session) {
    return new TreeView(session, new TreeCanvas(session));
}

} // namespace knightline::ui
