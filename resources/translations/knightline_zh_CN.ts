<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>A* 2: g, h and f</source>
        <translation>A* 2：g、h 和 f</translation>
    </message>
    <message>
        <source>Is it admissible for a knight?</source>
        <translation>对马来说，它可采纳吗？</translation>
    </message>
    <message>
        <source>Can a mere tie-break matter?</source>
        <translation>区区并列规则，会有影响吗？</translation>
    </message>
    <message>
        <source>Is it right for a4 to a1?</source>
        <translation>从 a4 到 a1，它答得对吗？</translation>
    </message>
    <message>
        <source>A* 5: A million squares</source>
        <translation>A* 5：一百万个格子</translation>
    </message>
    <message>
        <source>How many squares will it expand?</source>
        <translation>它会扩展多少格？</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>现在呢？</translation>
    </message>
    <message>
        <source>Game 1: Play Alice</source>
        <translation>博弈 1：扮演 Alice</translation>
    </message>
    <message>
        <source>How large can you make the total?</source>
        <translation>你能让总步数达到多少？</translation>
    </message>
    <message>
        <source>Game 2: Why greedy fails</source>
        <translation>博弈 2：贪心为什么不行</translation>
    </message>
    <message>
        <source>Which capture is worth most?</source>
        <translation>吃哪个兵价值最大？</translation>
    </message>
    <message>
        <source>How does a node get its value?</source>
        <translation>节点的值是怎么来的？</translation>
    </message>
    <message>
        <source>What does the rest of the game depend on?</source>
        <translation>之后的对局取决于什么？</translation>
    </message>
    <message>
        <source>A* 1: BFS and Dijkstra</source>
        <translation>A* 1：BFS 与 Dijkstra</translation>
    </message>
    <message>
        <source>Near is not near</source>
        <translation>看着近，走着远</translation>
    </message>
    <message>
        <source>A knight moves two squares one way and one square the other. It stands on a1 and wants b2.</source>
        <translation>马走“日”字：沿一个方向两格，再沿另一个方向一格。它在 a1，想去 b2。</translation>
    </message>
    <message>
        <source>How many moves does it need?</source>
        <translation>它需要几步？</translation>
    </message>
    <message>
        <source>{moves}. Guessing fails, so we need a method.</source>
        <translation>{moves} 步。靠猜不行，我们需要一个方法。</translation>
    </message>
    <message>
        <source>Take a vote: 2, 3 or 4. Most say 2, as it is in the middle of the board. In the corner both of those routes leave the board.</source>
        <translation>让大家举手：2 步、3 步还是 4 步。多数人会说 2 步，在棋盘中央确实如此；可在角上，这两条路线都会出界。</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索（BFS）</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>一圈一圈</translation>
    </message>
    <message>
        <source>Squares with the same g form a ring. BFS finishes one ring before it starts the next.</source>
        <translation>g 相同的格子连成一圈。BFS 扩展完一圈，才开始下一圈。</translation>
    </message>
    <message>
        <source>Why is the first route to the target a shortest one?</source>
        <translation>为什么最先到达目标的路线就是最短的？</translation>
    </message>
    <message>
        <source>A shorter one would end in an earlier ring. The price: {expanded} expansions for {moves} moves.</source>
        <translation>更短的路线会落在更早的一圈里。代价是：为了 {moves} 步，扩展了 {expanded} 次。</translation>
    </message>
    <message>
        <source>Give them a minute in pairs. Then ask where the work goes: as much away from the target as towards it.</source>
        <translation>让同桌讨论一分钟。再问：力气都花在哪里了？背向目标的和朝向目标的一样多。</translation>
    </message>
    <message>
        <source>When squares cost more</source>
        <translation>有的格子更难走</translation>
    </message>
    <message>
        <source>This piece steps up, down, left or right. A step costs 1, but a step into the river costs 9.</source>
        <translation>这个棋子只能上下左右走。每步的代价是 1，走进河里则是 9。</translation>
    </message>
    <message>
        <source>Does BFS find the cheapest route?</source>
        <translation>BFS 能找到代价最小的路线吗？</translation>
    </message>
    <message>
        <source>No. It finds the fewest moves, which cost {cost}. The way round costs {cheapest}.</source>
        <translation>不能。它找到的路线步数最少，代价却是 {cost}；绕过去只要 {cheapest}。</translation>
    </message>
    <message>
        <source>BFS counts moves and never looks at a cost. The dashed route is the cheapest.</source>
        <translation>BFS 只数步数，从不看代价。虚线是代价最小的路线。</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s algorithm</source>
        <translation>Dijkstra 算法</translation>
    </message>
    <message>
        <source>Now g is the **cost** so far, and the open square with the lowest g goes first. The list has become a priority queue.</source>
        <translation>现在 g 是已经付出的**代价**，g 最小的格子先出队。队列变成了优先队列。</translation>
    </message>
    <message>
        <source>Will it ever expand a river square?</source>
        <translation>它会扩展河里的格子吗？</translation>
    </message>
    <message>
        <source>No: each has a g above {cost}, and by then the target is reached.</source>
        <translation>不会：它们的 g 都大于 {cost}，还没轮到就已到达目标。</translation>
    </message>
    <message>
        <source>Pause with a click once the river is open: those squares wait with their large g. Dijkstra is always right, but it has no idea where the target is.</source>
        <translation>河里的格子入队后，按一下暂停：它们的 g 很大，只能一直等着。Dijkstra 总是对的，但它不知道目标在哪里。</translation>
    </message>
    <message>
        <source>An estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Each square shows its h. Ask someone to work out one square aloud. h must be cheap to compute, or we might as well search.</source>
        <translation>每格上的数就是它的 h。请一位同学口算一格。h 必须算得快，否则还不如直接搜索。</translation>
    </message>
    <message>
        <source>Greedy search</source>
        <translation>贪心搜索</translation>
    </message>
    <message>
        <source>Trust the estimate: always expand the open square with the lowest h, and ignore g.</source>
        <translation>完全相信估计：总是扩展 h 最小的格子，不管 g。</translation>
    </message>
    <message>
        <source>Quick or right, or both?</source>
        <translation>它快吗？结果对吗？</translation>
    </message>
    <message>
        <source>Only quick: {expanded} expansions, but a cost of {cost} where {cheapest} would do.</source>
        <translation>快，但不对：仅扩展 {expanded} 次，代价却是 {cost}，而 {cheapest} 就够了。</translation>
    </message>
    <message>
        <source>Dijkstra looks only back, greedy search only ahead. Let the class suggest the obvious next idea.</source>
        <translation>Dijkstra 只看过去，贪心只看将来。让同学们自己说出下一个显而易见的想法。</translation>
    </message>
    <message>
        <source>A*: f = g + h</source>
        <translation>A*：f = g + h</translation>
    </message>
    <message>
        <source>One expansion</source>
        <translation>一次扩展</translation>
    </message>
    <message>
        <source>Each neighbour is skipped, or opened with its own g and f.</source>
        <translation>每个邻居要么被跳过，要么带着自己的 g 和 f 入队。</translation>
    </message>
    <message>
        <source>Before each click, let the class call out what happens to the next neighbour, clockwise from the top.</source>
        <translation>每按一次之前，让大家说出下一个邻居会怎样。顺序是从正上方起顺时针。</translation>
    </message>
    <message>
        <source>The target is in sight</source>
        <translation>看见目标了</translation>
    </message>
    <message>
        <source>No: a route of {cost} turned up late. Stop when the target is expanded, not when it is opened.</source>
        <translation>不行：代价为 {cost} 的路线很晚才出现。要等目标出队才停，而不是入队就停。</translation>
    </message>
    <message>
        <source>Stopping here is the commonest bug in students&apos; A*. The first click runs to the step that improves the target; the second ends the search.</source>
        <translation>在这里就停下，是同学们写 A* 时最常见的错误。按一次，运行到目标被更新的那一步；再按一次，搜索结束。</translation>
    </message>
    <message>
        <source>What the estimate saves</source>
        <translation>估计省下了什么</translation>
    </message>
    <message>
        <source>A* 3: When it is right</source>
        <translation>A* 3：何时能保证最优</translation>
    </message>
    <message>
        <source>Admissible</source>
        <translation>可采纳性</translation>
    </message>
    <message>
        <source>Ask for a square whose number is too high. One is enough to refute it. A heuristic belongs to a piece: copied from a grid to a knight, it breaks.</source>
        <translation>请大家找一个数偏大的格子，找到一个就足以否定。启发函数是跟着棋子走的：从网格照搬到马上就会出错。</translation>
    </message>
    <message>
        <source>Why A* is optimal</source>
        <translation>A* 为什么最优</translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Closed too early</source>
        <translation>扩展得太早</translation>
    </message>
    <message>
        <source>The same h: admissible, but not consistent. As usual, closed squares are skipped.</source>
        <translation>还是这个 h：可采纳，但不一致。和平常一样，扩展过的格子一律跳过。</translation>
    </message>
    <message>
        <source>Does A* find the cheapest route?</source>
        <translation>A* 能找到代价最小的路线吗？</translation>
    </message>
    <message>
        <source>No: {cost} instead of {cheapest}. Admissible alone is not enough.</source>
        <translation>不能：它得到 {cost}，而不是 {cheapest}。只有可采纳还不够。</translation>
    </message>
    <message>
        <source>Reopening</source>
        <translation>重新入队</translation>
    </message>
    <message>
        <source>The cure: when a cheaper way to a closed square turns up, open it again.</source>
        <translation>解决办法：发现通往已扩展格子的更优走法时，让它重新入队。</translation>
    </message>
    <message>
        <source>Which square is opened again?</source>
        <translation>哪一格会重新入队？</translation>
    </message>
    <message>
        <source>The first click stops at the reopening. So there are two safe choices: a consistent h, or an admissible h with reopening. Nearly every natural h is consistent.</source>
        <translation>按一次，停在重新入队的那一步。所以有两种稳妥的选择：用一致的 h，或者用可采纳的 h 并允许重新入队。自然想到的 h 几乎都是一致的。</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>并列时选谁</translation>
    </message>
    <message>
        <source>With an exact h, many squares tie. Left: the oldest goes first. Right: the larger g.</source>
        <translation>h 精确时，很多格子并列。左边先取最早入队的，右边先取 g 较大的。</translation>
    </message>
    <message>
        <source>Yes: {expanded} expansions against {rival-expanded}.</source>
        <translation>会：扩展次数是 {expanded} 比 {rival-expanded}。</translation>
    </message>
    <message>
        <source>Every square on any shortest route has the same f. The larger g follows one of those routes to its end; the oldest visits them all.</source>
        <translation>任何一条最短路线上的格子，f 都相同。先取 g 较大的，会沿一条路线走到底；先取最早的，会把它们全走一遍。</translation>
    </message>
    <message>
        <source>Weighted A*</source>
        <translation>加权 A*</translation>
    </message>
    <message>
        <source>How much does it really lose?</source>
        <translation>它实际上损失了多少？</translation>
    </message>
    <message>
        <source>Cost {rival-cost} against {cost}, for {rival-expanded} expansions against {expanded}.</source>
        <translation>代价是 {rival-cost} 比 {cost}，扩展次数是 {rival-expanded} 比 {expanded}。</translation>
    </message>
    <message>
        <source>A weight of 1 is A*, and a huge one is greedy search. The bound is a promise about the worst case; the true loss is nearly always far smaller. Games use this a lot.</source>
        <translation>权重为 1 就是 A*，权重极大就是贪心。上界只是对最坏情况的保证，实际损失几乎总是小得多。游戏里常用这一招。</translation>
    </message>
    <message>
        <source>A* 4: A famous bug, and the code</source>
        <translation>A* 4：经典错误与代码实现</translation>
    </message>
    <message>
        <source>A published solution</source>
        <translation>一份流传很广的题解</translation>
    </message>
    <message>
        <source>It avoids square roots:

- `h = dx² + dy²`
- a move costs 5
- a square is opened once

It passes the online judge.</source>
        <translation>它避开了开方：

- `h = dx² + dy²`
- 每步代价为 5
- 每格只入队一次

它能通过在线评测。</translation>
    </message>
    <message>
        <source>No: {moves} moves, where {shortest} are enough.</source>
        <translation>不对：它答 {moves} 步，其实 {shortest} 步就够了。</translation>
    </message>
    <message>
        <source>Let them look for the fault first. One click stops at the step where it goes astray; the ring marks the square that it should have taken. The next runs to the end.</source>
        <translation>先让大家找错。按一次，停在它走偏的那一步，圈出的是本该扩展的格子。再按一次，运行到结束。</translation>
    </message>
    <message>
        <source>The fault is the square</source>
        <translation>错在平方</translation>
    </message>
    <message>
        <source>Squaring keeps the order of distances, but not of sums. With an overestimate, step 3 of the proof fails. Passing a judge only means that its tests miss the bug.</source>
        <translation>平方能保持距离之间的大小关系，却保持不了它们的和。一旦高估，证明的第 3 步就不成立。通过评测，只说明测试数据没碰到这个错误。</translation>
    </message>
    <message>
        <source>The repair</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>On the right, g and h both count moves, and a cheaper way improves an open square.</source>
        <translation>右边的 g 和 h 都以步为单位，更优的走法可以更新队中的格子。</translation>
    </message>
    <message>
        <source>What does it answer now?</source>
        <translation>现在它答几步？</translation>
    </message>
    <message>
        <source>{rival-moves} moves, and it is right on every board.</source>
        <translation>{rival-moves} 步，而且在任何棋盘上都对。</translation>
    </message>
    <message>
        <source>One move covers a straight line of √5, so the distance divided by √5 is consistent.</source>
        <translation>马走一步的直线距离是 √5，所以直线距离除以 √5 是一致的。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>先看 BFS</translation>
    </message>
    <message>
        <source>From corner to corner of the judge&apos;s board, 1000×1000.</source>
        <translation>在评测用的 1000×1000 棋盘上，从一角走到对角。</translation>
    </message>
    <message>
        <source>{expanded}, for a route of {moves} moves.</source>
        <translation>{expanded} 格，只为一条 {moves} 步的路线。</translation>
    </message>
    <message>
        <source>Collect three guesses. The End key skips the run.</source>
        <translation>收集三个猜测。按 End 可以跳过动画。</translation>
    </message>
    <message>
        <source>A fair estimate</source>
        <translation>不错的估计</translation>
    </message>
    <message>
        <source>A\*, with the straight line divided by the length of a move.</source>
        <translation>A\*，h 取直线距离除以一步的长度。</translation>
    </message>
    <message>
        <source>Will it keep close to the diagonal?</source>
        <translation>它会紧贴着对角线走吗？</translation>
    </message>
    <message>
        <source>Not very: {expanded} expansions.</source>
        <translation>并不：它扩展了 {expanded} 次。</translation>
    </message>
    <message>
        <source>A knight cannot move along the diagonal, so this h is about 5% too low. Over a long way that adds up.</source>
        <translation>马不能沿对角线走，所以这个 h 大约偏小 5%。路一长，误差就积累起来了。</translation>
    </message>
    <message>
        <source>An exact estimate</source>
        <translation>精确的估计</translation>
    </message>
    <message>
        <source>{expanded} expansions for {moves} moves: none is wasted.</source>
        <translation>{moves} 步，扩展 {expanded} 次：一次也没有浪费。</translation>
    </message>
    <message>
        <source>Only the estimate has changed. With walls this h is no longer exact, but it is still consistent.</source>
        <translation>变的只有估计。有墙时这个 h 不再精确，但仍然一致。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Optional: Two more searches</source>
        <translation>选学：另外两种搜索</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>从两端出发</translation>
    </message>
    <message>
        <source>Bidirectional search, on the left, runs Dijkstra from the start and from the target.</source>
        <translation>左边的双向搜索，从起点和目标同时运行 Dijkstra。</translation>
    </message>
    <message>
        <source>How much does that save?</source>
        <translation>这样能省多少？</translation>
    </message>
    <message>
        <source>About half: {expanded} expansions against {rival-expanded}.</source>
        <translation>大约一半：扩展次数是 {expanded} 比 {rival-expanded}。</translation>
    </message>
    <message>
        <source>Two discs of half the radius have half the area. Where a search branches like a tree, the saving is a square root.</source>
        <translation>两个半径减半的圆，面积合起来只有一半。如果搜索像树一样分叉，工作量能降到平方根。</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>何时停止</translation>
    </message>
    <message>
        <source>A square that both fronts have reached gives a route. The ring marks the best so far.</source>
        <translation>两侧都到过的格子给出一条路线。圈出的是目前最优的一条。</translation>
    </message>
    <message>
        <source>Is the first meeting the best?</source>
        <translation>第一次相遇就是最优的吗？</translation>
    </message>
    <message>
        <source>Any route that is still to be found joins an open square of one front to an open square of the other. So it costs at least the sum of their lowest g.</source>
        <translation>还没找到的路线，必定连接两侧各一个在队中的格子，所以它的代价至少是两侧最小的 g 之和。</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>迭代加深 A*（IDA*）</translation>
    </message>
    <message>
        <source>What does it pay for needing no lists?</source>
        <translation>不用队列，它付出了什么？</translation>
    </message>
    <message>
        <source>Repeated work: every round expands the same squares again.</source>
        <translation>重复劳动：每一轮都把同样的格子再扩展一遍。</translation>
    </message>
    <message>
        <source>It keeps only its path, so it needs almost no memory. That suits puzzles with billions of states, but not a board, where many ways lead to each square.</source>
        <translation>它只保存当前路径，几乎不占内存。这适合有几十亿个状态的谜题，却不适合棋盘：棋盘上通往每一格的走法太多了。</translation>
    </message>
    <message>
        <source>- **Bidirectional search** needs no heuristic, and saves most where the search branches widely. The first meeting need not be the best.
- **IDA\*** finds the same cost as A\* with memory for one path only. It pays in time, most of all where costs vary or the target is out of reach.</source>
        <translation>- **双向搜索**不需要启发函数，分支越多省得越多。第一次相遇未必最优。
- **IDA\*** 只用一条路径的内存，就能得到和 A\* 一样的代价。它花的是时间，代价参差不齐或目标不可达时尤其如此。</translation>
    </message>
    <message>
        <source>To see IDA* give up, leave the lesson, choose it in Settings, and pick Board, Walls, Moat around the target.</source>
        <translation>想看 IDA* 放弃：退出课程，在设置里选它，再从“棋盘”菜单的“墙”里用墙把目标围起来。</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Alice and Bob share one knight. In turn, Alice first, each captures any pawn by a shortest route.

- Alice wants **many** moves in all.
- Bob wants **few**.</source>
        <translation>Alice 和 Bob 共用一个马。两人轮流，Alice 先手，每次任选一个兵，沿最短路线吃掉它。

- Alice 希望总步数**多**。
- Bob 希望总步数**少**。</translation>
    </message>
    <message>
        <source>This is LeetCode 3283. Other pawns neither block a route nor are captured on the way.</source>
        <translation>这是力扣 3283。途中的其他兵既不挡路，也不会被顺便吃掉。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>You are Alice, and Bob plays perfectly. Click a pawn, and another when Bob has answered.</source>
        <translation>你是 Alice，Bob 总是走最优。点一个兵；Bob 走完后再点一个。</translation>
    </message>
    <message>
        <source>Alice can force {total} moves, by starting with {best}.</source>
        <translation>Alice 先吃 {best}，就能保证 {total} 步。</translation>
    </message>
    <message>
        <source>Let the class vote, and click their choice. U takes a capture back, so you can try the others before the answer.</source>
        <translation>让全班投票，点他们选的兵。按 U 可以悔棋，揭晓之前可以把别的走法也试一试。</translation>
    </message>
    <message>
        <source>Only distances matter</source>
        <translation>只有距离重要</translation>
    </message>
    <message>
        <source>After a capture the knight stands where that pawn stood. So one BFS for each piece gives all that we need of the board.</source>
        <translation>吃完一个兵，马就站在那个兵的位置。所以从每个棋子做一次 BFS，棋盘就再也用不着了。</translation>
    </message>
    <message>
        <source>Click an entry to watch the search behind it; Esc returns. From here on we call this table d.</source>
        <translation>点表中的一项，可以看它背后的搜索；按 Esc 返回。以后把这张表叫作 d。</translation>
    </message>
    <message>
        <source>The farthest pawn</source>
        <translation>吃最远的兵</translation>
    </message>
    <message>
        <source>A new position. Alice wants many moves, so she takes the farthest pawn.</source>
        <translation>换一个局面。Alice 想要步数多，于是去吃最远的兵。</translation>
    </message>
    <message>
        <source>Does that give her the largest total?</source>
        <translation>这样总步数最大吗？</translation>
    </message>
    <message>
        <source>No. It gives {line} moves, and she could have had {total}.</source>
        <translation>不是。这样只有 {line} 步，她本来可以得到 {total} 步。</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>往后看</translation>
    </message>
    <message>
        <source>{best}: only {best-moves} moves away, but the total becomes {best-total}.</source>
        <translation>{best}：虽然只有 {best-moves} 步远，总步数却能到 {best-total}。</translation>
    </message>
    <message>
        <source>Bob does the same</source>
        <translation>Bob 也这么想</translation>
    </message>
    <message>
        <source>Each player&apos;s value is defined by the other&apos;s, one pawn later, down to 0 when no pawn is left.</source>
        <translation>每个人的值都由对方少一个兵时的值决定，一直到没有兵时为 0。</translation>
    </message>
    <message>
        <source>The game tree</source>
        <translation>博弈树</translation>
    </message>
    <message>
        <source>The largest edge + child for Alice, the smallest for Bob. That is minimax, and the root gets {total}.</source>
        <translation>Alice 取“边 + 子节点”的最大值，Bob 取最小值。这就是极小化极大，根的值是 {total}。</translation>
    </message>
    <message>
        <source>Work one subtree out on the blackboard, from the leaves, which are 0.</source>
        <translation>在黑板上算一棵子树，从叶子开始，叶子的值是 0。</translation>
    </message>
    <message>
        <source>Minimax in code</source>
        <translation>极小化极大的代码</translation>
    </message>
    <message>
        <source>Two functions call each other. `mask` says which pawns are gone.</source>
        <translation>两个函数互相调用。`mask` 记录哪些兵已被吃掉。</translation>
    </message>
    <message>
        <source>The clicks stop at the first leaf, at the first comparison, and when the root hears from its first child. Then it runs to the end.</source>
        <translation>依次停在第一片叶子、第一次比较，以及根得到第一个子节点的值时。再按一次就运行到结束。</translation>
    </message>
    <message>
        <source>Game 4: Memoisation</source>
        <translation>博弈 4：记忆化搜索</translation>
    </message>
    <message>
        <source>Equal states</source>
        <translation>相同的状态</translation>
    </message>
    <message>
        <source>Only on where the knight is and which pawns are gone. That pair is a state.</source>
        <translation>只取决于马在哪里、哪些兵已被吃掉。这两样合起来就是一个状态。</translation>
    </message>
    <message>
        <source>Point at a node in the fourth column: its equals light up, and their subtrees are the same.</source>
        <translation>把鼠标指向第四列的一个节点：和它相同的节点会亮起来，它们的子树也一模一样。</translation>
    </message>
    <message>
        <source>A set as a number</source>
        <translation>状态压缩：用一个数表示集合</translation>
    </message>
    <message>
        <source>This is called a bitmask, or state compression. The point is that a set can now index an array. Ask for the mask of P3 and P1.</source>
        <translation>这就是状态压缩。关键在于：集合从此可以当数组的下标。问问大家 P3 和 P1 的 mask 是多少。</translation>
    </message>
    <message>
        <source>Fold the tree</source>
        <translation>把树折叠起来</translation>
    </message>
    <message>
        <source>Equal states become one: {nodes} nodes, but only {states} states.</source>
        <translation>相同的状态合并成一个：{nodes} 个节点，只有 {states} 个状态。</translation>
    </message>
    <message>
        <source>With four pawns that is only half. The more pawns, the more orders lead to each state.</source>
        <translation>四个兵时只省了一半。兵越多，通向同一个状态的顺序就越多。</translation>
    </message>
    <message>
        <source>Which grows slower?</source>
        <translation>谁增长得更慢？</translation>
    </message>
    <message>
        <source>Game 5: Dynamic programming</source>
        <translation>博弈 5：状态压缩动态规划</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>动态规划的表</translation>
    </message>
    <message>
        <source>`dp[mask][pos]` is the moves still to come. A capture only sets a bit, so fill it from the bottom.</source>
        <translation>`dp[mask][pos]` 是之后还要走的步数。吃兵只会把某一位变成 1，所以从下往上填。</translation>
    </message>
    <message>
        <source>This is dynamic programming: the same values, with no recursion. Half the cells are missing, as the knight always stands on a pawn that is gone. The first cells have one pawn left, so there is no choice.</source>
        <translation>这就是动态规划：值还是那些值，却不用递归。表里缺了一半格子，因为马总是站在已被吃掉的兵上。最先填的几格只剩一个兵，没有选择。</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>状态转移</translation>
    </message>
    <message>
        <source>Which cells does it read?</source>
        <translation>它要读哪几格？</translation>
    </message>
    <message>
        <source>dp[1110][P1] and dp[1101][P0].</source>
        <translation>dp[1110][P1] 和 dp[1101][P0]。</translation>
    </message>
    <message>
        <source>Let them point at the two cells before you click: set one more bit, and stand on that pawn.</source>
        <translation>按键之前，先让大家指出那两格：多置一位，并且站到那个兵上。</translation>
    </message>
    <message>
        <source>Fill it, and read it back</source>
        <translation>填满，再倒推</translation>
    </message>
    <message>
        <source>The last cell is the start&apos;s. The best line follows the choices that made it.</source>
        <translation>最后一格是起点。顺着每一格当初的选择往回读，就是最优对局。</translation>
    </message>
    <message>
        <source>The first click fills the table. Each of the next reads one capture back: the one whose sum equals the cell.</source>
        <translation>按一次，把表填满。之后每按一次读出一步：和等于这一格的那种吃法。</translation>
    </message>
    <message>
        <source>Why it is fast</source>
        <translation>为什么快</translation>
    </message>
    <message>
        <source>It is still exponential: each pawn more than doubles the table. A limit such as n ≤ 15 in a problem is the hint for a bitmask.</source>
        <translation>它仍是指数级的：每多一个兵，表就不止翻一倍。题目里出现 n ≤ 15 这样的范围，就是在提示状态压缩。</translation>
    </message>
    <message>
        <source>Outside the presentation, the panel has C++ and Java, the memoised version, and a button to copy. Each is a whole solution of LeetCode 3283.</source>
        <translation>退出演示后，面板里还有 C++、Java、记忆化搜索的写法和复制按钮。每一份都是力扣 3283 的完整题解。</translation>
    </message>
    <message>
        <source>Fifteen pawns</source>
        <translation>十五个兵</translation>
    </message>
    <message>
        <source>The full problem: {orders} orders of capture. Each dot is a part of the table.</source>
        <translation>题目的最大规模：{orders} 种吃兵顺序。每个点都是表的一部分。</translation>
    </message>
    <message>
        <source>1. **Distances:** one BFS for each piece.
2. **Minimax:** a capture is worth its distance plus the rest; Alice takes the largest, Bob the smallest.
3. **State:** the position and a mask. The turn follows from the mask.
4. **Dynamic programming:** solve each state once, by memoisation or bottom-up.

```
dp[mask][pos] = max or min, over i not in mask,
                of d[pos][i] + dp[mask | 1&lt;&lt;i][i]
```</source>
        <translation>1. **距离**：从每个棋子做一次 BFS。
2. **极小化极大**：吃兵的价值是距离加上之后的对局；Alice 取最大，Bob 取最小。
3. **状态压缩**：状态是位置加 mask，轮到谁由 mask 决定。
4. **动态规划**：每个状态只算一次，用记忆化搜索或自底向上递推。

```
dp[mask][pos] = 对不在 mask 中的 i，取 max 或 min：
                d[pos][i] + dp[mask | 1&lt;&lt;i][i]
```</translation>
    </message>
    <message>
        <source>The same table solves the travelling salesman problem, with min on every turn. Hand out a game worksheet.</source>
        <translation>每一步都取 min，同一张表就能解旅行商问题。现在可以发博弈的练习卷。</translation>
    </message>
    <message>
        <source>h is **admissible** if it never overestimates the cost to go.

Each square shows `dx+dy`, which is admissible on a grid.</source>
        <translation>如果 h 从不高估剩余的代价，就称它**可采纳**。

每格上的数是 `dx+dy`，它在网格上是可采纳的。</translation>
    </message>
    <message>
        <source>A **mask** has bit i set if pawn i is gone. Bit 0 is on the right, so `0101` means P2 and P0.

- Is pawn i gone? `mask &gt;&gt; i &amp; 1`
- Capture it: `mask | 1 &lt;&lt; i`
- Are all gone? `mask == (1 &lt;&lt; n) - 1`

Alice moves when the number of 1s is even, so the turn needs no storing.</source>
        <translation>兵 i 被吃掉，**mask** 的第 i 位就是 1。第 0 位在最右边，所以 `0101` 表示 P2 和 P0。

- 兵 i 吃掉了吗？`mask &gt;&gt; i &amp; 1`
- 吃掉它：`mask | 1 &lt;&lt; i`
- 全吃完了吗？`mask == (1 &lt;&lt; n) - 1`

1 的个数为偶数时轮到 Alice，所以不必另存轮到谁。</translation>
    </message>
    <message>
        <source>Why is my answer wrong?</source>
        <translation>我的答案为什么错？</translation>
    </message>
    <message>
        <source>It passes all three samples</source>
        <translation>三个样例全都通过</translation>
    </message>
    <message>
        <source>Is it right?</source>
        <translation>它对吗？</translation>
    </message>
    <message>
        <source>No. It fails with only three pawns.</source>
        <translation>不对。只要三个兵它就出错。</translation>
    </message>
    <message>
        <source>Take a vote, but do not let anyone name the fault yet. The lesson is about finding one that you cannot see.</source>
        <translation>先让大家表决，但别让人说出错在哪里。这一课讲的是怎样找出看不出来的错。</translation>
    </message>
    <message>
        <source>The smallest failing case</source>
        <translation>最小的反例</translation>
    </message>
    <message>
        <source>The program says **6**. Three pawns are few enough to play by hand.</source>
        <translation>程序输出 **6**。只有三个兵，可以手算。</translation>
    </message>
    <message>
        <source>What can Alice force?</source>
        <translation>Alice 能保证多少步？</translation>
    </message>
    <message>
        <source>{total}, by taking {best} first.</source>
        <translation>{total} 步，先吃 {best}。</translation>
    </message>
    <message>
        <source>Check found this case: it ran the program on small tests, and then took pawns away and moved them closer for as long as it still failed.</source>
        <translation>这个反例是“检查”找到的：先用小数据运行程序，再在仍然出错的前提下，不断去掉兵、把棋子移近。</translation>
    </message>
    <message>
        <source>One way to mask 011</source>
        <translation>到达 mask 011 的一种走法</translation>
    </message>
    <message>
        <source>The program tries P0, then P1. Only P2 is left.</source>
        <translation>程序先试 P0，再试 P1。只剩下 P2。</translation>
    </message>
    <message>
        <source>What does it store in memo[011]?</source>
        <translation>它在 memo[011] 里存下什么？</translation>
    </message>
    <message>
        <source>1: P2 is one move from P1.</source>
        <translation>1：从 P1 到 P2 只要一步。</translation>
    </message>
    <message>
        <source>Follow the program, not the rules. This is the first time that it sees this mask.</source>
        <translation>跟着程序走，而不是跟着规则走。这是它第一次遇到这个 mask。</translation>
    </message>
    <message>
        <source>Another way to mask 011</source>
        <translation>到达 mask 011 的另一种走法</translation>
    </message>
    <message>
        <source>Later it tries P1, then P0. The same pawns are gone, so it reads 1.</source>
        <translation>后来它先试 P1，再试 P0。被吃的兵相同，于是它读到 1。</translation>
    </message>
    <message>
        <source>How far is P2 really?</source>
        <translation>到 P2 其实要几步？</translation>
    </message>
    <message>
        <source>3 moves: the knight is on another square.</source>
        <translation>3 步：马在另一个格子上。</translation>
    </message>
    <message>
        <source>A key holds all that the value depends on: `memo[mask][pos]`.</source>
        <translation>键必须包含决定这个值的全部信息：`memo[mask][pos]`。</translation>
    </message>
    <message>
        <source>Which rows hold two different values?</source>
        <translation>哪些行里有两个不同的值？</translation>
    </message>
    <message>
        <source>011 for one. A key of the mask alone keeps only the first.</source>
        <translation>比如 011。只用 mask 作键，就只留下先算出的那个。</translation>
    </message>
    <message>
        <source>Each row is a mask. The wrong program has one cell where this table has a row.</source>
        <translation>每一行是一个 mask。这张表的一整行，在错误的程序里只有一格。</translation>
    </message>
    <message>
        <source>When your answer is wrong</source>
        <translation>答案错了怎么办</translation>
    </message>
    <message>
        <source>With the false 1, this line seems to take 6 moves, not 8. So Bob seems to have a reply to P1 that he does not have, and the program misses the 7.</source>
        <translation>用了错误的 1，这个对局看似 6 步，其实是 8 步。于是 Bob 对 P1 好像有一个并不存在的应手，程序就漏掉了 7。</translation>
    </message>
    <message>
        <source>```
# memoised search
def play(pos, mask):
  if mask == full: return 0
  if mask not in memo:
    pick = min if odd(mask) else max
    memo[mask] = pick(
      d[pos][i] + play(i, mask | 1 &lt;&lt; i)
      for i in range(n) if not mask &gt;&gt; i &amp; 1)
  return memo[mask]
```</source>
        <translation>```
# 记忆化搜索
def play(pos, mask):
  if mask == full: return 0
  if mask not in memo:
    pick = min if odd(mask) else max
    memo[mask] = pick(
      d[pos][i] + play(i, mask | 1 &lt;&lt; i)
      for i in range(n) if not mask &gt;&gt; i &amp; 1)
  return memo[mask]
```</translation>
    </message>
    <message>
        <source>Each square shows h. Is it consistent?</source>
        <translation>每格标着 h。它一致吗？</translation>
    </message>
    <message>
        <source>Suppose Alice takes a1. Bob works out the same sums, and takes the smallest.</source>
        <translation>假设 Alice 吃了 a1。Bob 做同样的加法，只是取最小的。</translation>
    </message>
    <message>
        <source>At a billion orders a second, that is 22 minutes. And the table?</source>
        <translation>每秒试十亿种，也要 22 分钟。填表呢？</translation>
    </message>
    <message>
        <source>A blink, for its {states} states. The total is {total} moves.</source>
        <translation>一眨眼，只有 {states} 个状态。总步数是 {total}。</translation>
    </message>
    <message>
        <source>Watch it fill its table</source>
        <translation>看它怎样填表</translation>
    </message>
    <message>
        <source>A right program fills these cells, in this order. Each is worked out from the cells that point to it.</source>
        <translation>正确的程序按这个顺序填这些格子。每一格都由指向它的那些格子算出。</translation>
    </message>
    <message>
        <source>Which wrong cell should we look at?</source>
        <translation>该看哪一个错误的格子？</translation>
    </message>
    <message>
        <source>The first. All that it reads is still right, so the fault is close by.</source>
        <translation>第一个。它读到的都还是对的，所以毛病就在附近。</translation>
    </message>
    <message>
        <source>My code plays a program&apos;s own cells in this table, and Where it went wrong stops at the first wrong one. For this program it is P0 with mask 011. The next two slides show why.</source>
        <translation>“我的代码”会在这张表里播放程序自己填的格子，“从哪里开始错”会停在第一个错误的格子上。对这个程序来说，它是 P0、掩码 011。后面两页说明原因。</translation>
    </message>
    <message>
        <source>A search goes wrong at one step, too</source>
        <translation>搜索也是从某一步开始错的</translation>
    </message>
    <message>
        <source>| you see | look at |
|---|---|
| a neighbour is never opened | the moves, the bounds |
| a move is no knight&apos;s | the moves |
| a lower f is left waiting | the queue&apos;s order |
| h is above the true cost | the heuristic |</source>
        <translation>| 看到 | 就检查 |
|---|---|
| 有邻格从未入队 | 走法表、边界 |
| 某一步不是马步 | 走法表 |
| 更小的 f 还在等待 | 队列的顺序 |
| h 大于真实代价 | 启发函数 |</translation>
    </message>
    <message>
        <source>Is the bug on the line where it shows?</source>
        <translation>错误显现的那一行，就是 bug 所在吗？</translation>
    </message>
    <message>
        <source>Often not. A wrong list of moves shows at the push.</source>
        <translation>常常不是。走法表写错了，要到入队时才显现。</translation>
    </message>
    <message>
        <source>Ask the class which of these they have had.</source>
        <translation>问问同学们遇到过其中哪几种。</translation>
    </message>
    <message>
        <source>1. Open **My code** (F8), and paste your program.
2. **Check** (F9) finds the smallest case on which it fails.
3. **Where it went wrong** stops at the first wrong step.
4. Mend the cause, **Run** (F7) that case, and check again.</source>
        <translation>1. 打开“**我的代码**”（F8），粘贴你的程序。
2. “**检查**”（F9）找出最小的反例。
3. “**从哪里开始错**”停在第一个错误的步骤。
4. 改掉原因，“**运行**”（F7）这个反例，再检查一次。</translation>
    </message>
    <message>
        <source>Press F8, paste a volunteer&apos;s program, and press F9. It all works while you present.</source>
        <translation>按 F8，粘贴一位同学的程序，再按 F9。这些在演示时都能用。</translation>
    </message>
    <message>
        <source>f estimates the **whole** route through a square: $f(n) = g(n) + h(n)$. A* expands the lowest f.</source>
        <translation>f 估计经过某一格的**整条**路线：$f(n) = g(n) + h(n)$。A* 扩展 f 最小的格子。</translation>
    </message>
    <message>
        <source>The next step opens d3, in the river. What are its g, h and f?</source>
        <translation>下一步会把河里的 d3 入队。它的 g、h、f 各是多少？</translation>
    </message>
    <message>
        <source>g = 11 and h = 3, so f = 14.</source>
        <translation>g = 11，h = 3，所以 f = 14。</translation>
    </message>
    <message>
        <source>Have everyone write three numbers down. Mind that the river costs 9 to enter.</source>
        <translation>让每个人写下三个数。注意走进河里的代价是 9。</translation>
    </message>
    <message>
        <source>A* at the river</source>
        <translation>A* 过河</translation>
    </message>
    <message>
        <source>The same map and the same h as for greedy search. Only the order has changed, from h to g + h.</source>
        <translation>地图和 h 都与贪心搜索时相同，只是顺序从按 h 变成了按 g + h。</translation>
    </message>
    <message>
        <source>Does it wade, or go round?</source>
        <translation>它会蹚水，还是绕行？</translation>
    </message>
    <message>
        <source>It goes round, for {cost}, which is the least. The river&apos;s squares wait with their large f.</source>
        <translation>它绕行，代价 {cost}，正是最小值。河里的格子带着很大的 f 一直在等待。</translation>
    </message>
    <message>
        <source>It heads for the target as greedy search did, until the river&apos;s cost shows in g.</source>
        <translation>它起初和贪心搜索一样直奔目标，直到河的代价体现在 g 里。</translation>
    </message>
    <message>
        <source>Still the same map. A* is on the left, and Dijkstra, which is A* with h = 0, on the right.</source>
        <translation>还是这张地图。左边是 A*，右边是 Dijkstra，也就是 h = 0 的 A*。</translation>
    </message>
    <message>
        <source>Which squares does A* never expand?</source>
        <translation>哪些格子 A* 从不扩展？</translation>
    </message>
    <message>
        <source>A smaller map, with h = `dx`. Step 5 opens the target with g = 6, while other squares wait with f = 5.</source>
        <translation>换一张小地图，h = `dx`。第 5 步把目标以 g = 6 入队，而其他格子还带着 f = 5 在等待。</translation>
    </message>
    <message>
        <source>May we stop after step 5?</source>
        <translation>第 5 步之后可以停吗？</translation>
    </message>
    <message>
        <source>No. It says 3 where {moves} move is enough.</source>
        <translation>不。它估计为 3，其实 {moves} 步就到。</translation>
    </message>
    <message>
        <source>Relax the rules</source>
        <translation>放宽规则</translation>
    </message>
    <message>
        <source>Each knight&apos;s move is also a move under the looser rules, so no route gets dearer. That is where /3 and /2 come from. The squares show the larger of the two. Press H to try a student&apos;s own formula, and Z to come back.</source>
        <translation>马的每一步在放宽的规则下仍然合法，所以路线不会变贵。/3 和 /2 就是这样来的。格子上显示的是两者中较大的。按 H 可以试同学自己的公式，按 Z 回来。</translation>
    </message>
    <message>
        <source>Here t is open with g = 6, and C = 5. Could it be next?</source>
        <translation>这里 t 以 g = 6 在队中，而 C = 5。下一个会是它吗？</translation>
    </message>
    <message>
        <source>The arrows from n cost 4, and h(n) = 4 does not exceed that.</source>
        <translation>从 n 出发的箭头代价为 4，h(n) = 4 没有超过它。</translation>
    </message>
    <message>
        <source>In the list, f = 5 stands before the target&apos;s f = 6. So the target is expanded only with g = C.</source>
        <translation>在队列里，f = 5 排在目标的 f = 6 之前。所以目标只会以 g = C 被扩展。</translation>
    </message>
    <message>
        <source>A closed square is final</source>
        <translation>已扩展的格子不会再变</translation>
    </message>
    <message>
        <source>Let h be consistent.

1. Along a route f never falls:
   $f(n&apos;) = g(n) + c(n, n&apos;) + h(n&apos;) \ge g(n) + h(n) = f(n)$.
2. Suppose m is the first square to be expanded with too large a g.
3. On a cheapest route to m, some square n is open with its true g.
4. By 1, $f(n)$ is at most m&apos;s true f, which is below the f that m has.
5. So n comes before m: a contradiction.</source>
        <translation>设 h 一致。

1. 沿任何路线，f 都不会下降：
   $f(n&apos;) = g(n) + c(n, n&apos;) + h(n&apos;) \ge g(n) + h(n) = f(n)$。
2. 假设 m 是第一个带着偏大的 g 被扩展的格子。
3. 在通往 m 的最优路线上，有某个格子 n 以真实的 g 在队中。
4. 由 1，$f(n)$ 不超过 m 真实的 f，而后者小于 m 现有的 f。
5. 所以 n 排在 m 之前：矛盾。</translation>
    </message>
    <message>
        <source>Line 3 is line 2 of the last proof. It holds here because all squares before m were closed with their true g. So with a consistent h, skipping closed squares loses nothing.</source>
        <translation>第 3 行就是上一个证明的第 2 行。它在这里成立，是因为 m 之前的格子都是带着真实的 g 扩展的。所以 h 一致时，跳过已扩展的格子不会有任何损失。</translation>
    </message>
    <message>
        <source>What A* costs</source>
        <translation>A* 的开销</translation>
    </message>
    <message>
        <source>With a consistent h, on N squares:

- **Time.** Each square is expanded at most once, and each move may push on a heap: $O(N \log N)$.
- **Memory.** It keeps every square that it has seen: $O(N)$.
- In a puzzle with b moves a state and an answer d deep, N is about $b^d$. Then memory runs out first.</source>
        <translation>h 一致、共有 N 个格子时：

- **时间。**每格至多扩展一次，每一步至多入堆一次：$O(N \log N)$。
- **内存。**见过的格子都要保存：$O(N)$。
- 若每个状态有 b 种走法、答案深度为 d，N 约为 $b^d$。这时先耗尽的是内存。</translation>
    </message>
    <message>
        <source>The worst case is Dijkstra&apos;s. A good h changes how much of N is touched, as the last three slides showed.</source>
        <translation>最坏情况与 Dijkstra 相同。好的 h 改变的是实际碰到多少格子，前三页已经看到了。</translation>
    </message>
    <message>
        <source>A capture is worth its distance **plus the rest of the game**.</source>
        <translation>一次吃子的价值是它的距离**加上后面整盘棋**。</translation>
    </message>
    <message>
        <source>Game 3: Minimax</source>
        <translation>博弈 3：极小化极大</translation>
    </message>
    <message>
        <source>Each order of captures is a path. An edge has the moves of one capture. A node has the pawn just taken, the mask, and the moves still to come.</source>
        <translation>每种吃子顺序是一条路径。边上是一次吃子的步数；节点上是刚吃掉的兵、掩码，以及之后还要走的步数。</translation>
    </message>
    <message>
        <source>With four pawns the tree has {nodes} nodes. Look for work that is done twice.</source>
        <translation>四个兵时，树已有 {nodes} 个节点。找找重复的计算。</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存起来</translation>
    </message>
    <message>
        <source>When a state&apos;s value is known, write it in a table, by its mask and its position.</source>
        <translation>算出一个状态的值之后，就按它的掩码和位置写进表里。</translation>
    </message>
    <message>
        <source>In row 0111 and column P2.</source>
        <translation>写在 0111 行、P2 列。</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>查出来</translation>
    </message>
    <message>
        <source>Now the captures go P1, P0, P2: another order.</source>
        <translation>现在的顺序是 P1、P0、P2，和刚才不同。</translation>
    </message>
    <message>
        <source>Must this node be worked out?</source>
        <translation>这个节点还要再算吗？</translation>
    </message>
    <message>
        <source>No. It is 0111 on P2 again, and the table has its value: a hit.</source>
        <translation>不用。它又是 P2 上的 0111，表里已经有值：命中。</translation>
    </message>
    <message>
        <source>Point at the two nodes, and at the one cell. Here a hit saves one call. With more pawns it saves a whole subtree, as the next slide counts.</source>
        <translation>指出这两个节点和那一个格子。这里一次命中只省一次调用；兵多了，省下的是整棵子树，下一页有数字。</translation>
    </message>
    <message>
        <source>Calls, as pawns are added:

| pawns | minimax | memoised |
|--:|--:|--:|
| 6 | 1,957 | 487 |
| 8 | 109,601 | 3,593 |
| 10 | 9,864,101 | 23,051 |

The counts are the same for every position.</source>
        <translation>兵数增加时的调用次数：

| 兵数 | 极小化极大 | 记忆化 |
|--:|--:|--:|
| 6 | 1,957 | 487 |
| 8 | 109,601 | 3,593 |
| 10 | 9,864,101 | 23,051 |

这些次数对任何局面都一样。</translation>
    </message>
    <message>
        <source>Alpha-beta is another way to save calls, and has an optional lesson.</source>
        <translation>α-β 剪枝是另一种减少调用的办法，有一节选学课。</translation>
    </message>
    <message>
        <source>**States.** Choose where the knight stands: n ways. That pawn is gone, and each of the other n − 1 is gone or not. So there are $n \cdot 2^{n-1}$ states, and the start.

**Time.** A state tries at most n captures, which makes $O(n^2 \cdot 2^n)$.

| pawns | orders, n! | states |
|--:|--:|--:|
| 4 | 24 | 33 |
| 10 | 3,628,800 | 5,121 |
| 15 | 1,307,674,368,000 | 245,761 |</source>
        <translation>**状态。**马站在哪个兵的位置：n 种。这个兵已被吃掉，其余 n − 1 个各有吃与未吃两种。所以共有 $n \cdot 2^{n-1}$ 个状态，另加起点。

**时间。**每个状态至多试 n 种吃法，共 $O(n^2 \cdot 2^n)$。

| 兵数 | 顺序数 n! | 状态数 |
|--:|--:|--:|
| 4 | 24 | 33 |
| 10 | 3,628,800 | 5,121 |
| 15 | 1,307,674,368,000 | 245,761 |</translation>
    </message>
    <message>
        <source>The code: the table</source>
        <translation>代码：表</translation>
    </message>
    <message>
        <source>`d[pos][i]` has the distances, and position n is the start.

```
full = (1 &lt;&lt; n) - 1
dp = [[0] * (n + 1) for _ in range(full + 1)]
```</source>
        <translation>`d[pos][i]` 是距离，位置 n 表示起点。

```
full = (1 &lt;&lt; n) - 1
dp = [[0] * (n + 1) for _ in range(full + 1)]
```</translation>
    </message>
    <message>
        <source>Which row is right already?</source>
        <translation>哪一行已经是对的？</translation>
    </message>
    <message>
        <source>The last: with every pawn gone, no moves are left.</source>
        <translation>最后一行：兵都吃完了，不用再走。</translation>
    </message>
    <message>
        <source>One BFS for each piece has filled d.</source>
        <translation>d 是对每个棋子做一次 BFS 得到的。</translation>
    </message>
    <message>
        <source>The code: the order</source>
        <translation>代码：顺序</translation>
    </message>
    <message>
        <source>A cell needs other cells to be ready.

```
full = (1 &lt;&lt; n) - 1
dp = [[0] * (n + 1) for _ in range(full + 1)]
for mask in range(full - 1, -1, -1):
  for pos in range(n + 1):
```</source>
        <translation>算一格之前，它要用的格子得先算好。

```
full = (1 &lt;&lt; n) - 1
dp = [[0] * (n + 1) for _ in range(full + 1)]
for mask in range(full - 1, -1, -1):
  for pos in range(n + 1):
```</translation>
    </message>
    <message>
        <source>Why do the masks count down?</source>
        <translation>掩码为什么从大到小？</translation>
    </message>
    <message>
        <source>A capture sets a bit, so a cell reads only larger masks.</source>
        <translation>吃子只会把某一位置 1，所以一格只读更大的掩码。</translation>
    </message>
    <message>
        <source>Counting up reads zeros, and is a common slip.</source>
        <translation>从小到大会读到 0，这是常见的错误。</translation>
    </message>
    <message>
        <source>The code: one cell</source>
        <translation>代码：一格</translation>
    </message>
    <message>
        <source>How does it know whose turn it is?</source>
        <translation>它怎么知道轮到谁？</translation>
    </message>
    <message>
        <source>Each 1 in the mask was a turn, and Alice began.</source>
        <translation>掩码里每个 1 都是一轮，而 Alice 先走。</translation>
    </message>
    <message>
        <source>It also fills cells that no game reaches. Nothing reads those.</source>
        <translation>它也会填一些对局到不了的格子，不过没有谁会读它们。</translation>
    </message>
    <message>
        <source>The code at work</source>
        <translation>代码运行起来</translation>
    </message>
    <message>
        <source>The whole solution, with its search for the distances.</source>
        <translation>完整的解法，包括求距离的搜索。</translation>
    </message>
    <message>
        <source>One click fills it. The next slide zooms in on one cell.</source>
        <translation>按一次就填满。下一页会放大到其中一格。</translation>
    </message>
    <message>
        <source>One cell of them</source>
        <translation>其中的一格</translation>
    </message>
    <message>
        <source>From close up it is the same table. Each of its {states} cells is the best of a few sums.</source>
        <translation>凑近看，还是同一张表。{states} 个格子，每个都是几个和里最好的那个。</translation>
    </message>
    <message>
        <source>Drag to look around, click a cell to see why it has its value, and press 0 to see the whole again.</source>
        <translation>拖动可以四处看，点一格可以看它的值从何而来，按 0 回到全貌。</translation>
    </message>
    <message>
        <source>Optional: Better and bolder heuristics</source>
        <translation>选学：更好的与更大胆的启发函数</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>优势</translation>
    </message>
    <message>
        <source>Both are consistent, and the right one is never smaller: it **dominates**.</source>
        <translation>两个 h 都一致，而右边的从不更小：它**占优**。</translation>
    </message>
    <message>
        <source>Can the larger h cost more work?</source>
        <translation>较大的 h 会不会更费事？</translation>
    </message>
    <message>
        <source>No, ties aside: {rival-expanded} expansions against {expanded}.</source>
        <translation>不会（并列的情况除外）：扩展 {rival-expanded} 次，对 {expanded} 次。</translation>
    </message>
    <message>
        <source>A* expands every square with g + h below C, and none above it. A larger h leaves fewer squares below C.</source>
        <translation>A* 会扩展所有 g + h 小于 C 的格子，而不扩展大于 C 的。h 越大，小于 C 的格子越少。</translation>
    </message>
    <message>
        <source>On the right, $f = g + 3h$. As h is consistent, its route costs at most 3 times the best.</source>
        <translation>右边是 $f = g + 3h$。因为 h 一致，它的路线至多是最优的 3 倍。</translation>
    </message>
    <message>
        <source>Optional: Alpha-beta pruning</source>
        <translation>选学：α-β 剪枝</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>先用手算</translation>
    </message>
    <message>
        <source>Three pawns. An edge has the moves of one capture, and a node the moves still to come.</source>
        <translation>三个兵。边上是一次吃子的步数，节点上是之后还要走的步数。</translation>
    </message>
    <message>
        <source>What total does Alice get by taking P0 first?</source>
        <translation>Alice 先吃 P0，总步数是多少？</translation>
    </message>
    <message>
        <source>3 + 5 = 8. So from now on she has at least 8.</source>
        <translation>3 + 5 = 8。从此她至少能得到 8。</translation>
    </message>
    <message>
        <source>Work out only the top subtree. Bob has 2 + 3 and 3 + 3, and takes the smaller.</source>
        <translation>只算最上面的子树。Bob 有 2 + 3 和 3 + 3，取较小的。</translation>
    </message>
    <message>
        <source>α and β</source>
        <translation>α 与 β</translation>
    </message>
    <message>
        <source>Each call carries two bounds on its moves still to come.

- **α**: Alice can get this much elsewhere.
- **β**: Bob can hold her to this much elsewhere.</source>
        <translation>每次调用都带着两个界，针对的是它之后还要走的步数。

- **α**：Alice 在别处已能得到这么多。
- **β**：Bob 在别处已能把她压到这么多。</translation>
    </message>
    <message>
        <source>The first click stops where Bob lowers β to 5, and the second where Alice raises α to 8. Only the player to move changes a bound, and each changes only their own.</source>
        <translation>按第一次，停在 Bob 把 β 降到 5；按第二次，停在 Alice 把 α 升到 8。只有轮到的一方才改界，而且只改自己的。</translation>
    </message>
    <message>
        <source>The bounds travel down</source>
        <translation>界向下传递</translation>
    </message>
    <message>
        <source>At the start α = 8. Alice tries P1, which is 1 move away.</source>
        <translation>起点处 α = 8。Alice 试吃 P1，距离 1 步。</translation>
    </message>
    <message>
        <source>What α does Bob&apos;s node get?</source>
        <translation>Bob 的节点得到的 α 是多少？</translation>
    </message>
    <message>
        <source>7. One move is made already, so the rest must beat 8 − 1.</source>
        <translation>7。已经走了 1 步，剩下的要超过 8 − 1 才行。</translation>
    </message>
    <message>
        <source>Books put values only at the leaves, so their bounds travel unchanged. Here the edges have lengths, and each comes off both bounds.</source>
        <translation>教科书里只有叶子有值，界原样向下传。这里边有长度，每经过一条边，两个界都要减去它。</translation>
    </message>
    <message>
        <source>A cut-off</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Could his other reply matter?</source>
        <translation>他的另一种应法还有影响吗？</translation>
    </message>
    <message>
        <source>No. It could only lower the 5, and 1 + 5 is less than Alice&apos;s 8 already.</source>
        <translation>没有。它只可能让 5 更小，而 1 + 5 已经小于 Alice 的 8。</translation>
    </message>
    <message>
        <source>The red arrow points at the node whose 8 causes it. The node returns ≤5: a bound, and not its true value.</source>
        <translation>红色箭头指向造成剪枝的那个 8。该节点返回 ≤5：这是一个界，而不是真实值。</translation>
    </message>
    <message>
        <source>The last capture</source>
        <translation>最后一种吃法</translation>
    </message>
    <message>
        <source>P2 is 4 moves away, so Bob&apos;s node gets α = 4.</source>
        <translation>P2 距离 4 步，所以 Bob 的节点得到 α = 4。</translation>
    </message>
    <message>
        <source>No, as 5 is above α. The total is {total}, as with plain minimax.</source>
        <translation>不会，因为 5 大于 α。总步数是 {total}，与普通的极小化极大相同。</translation>
    </message>
    <message>
        <source>Alpha-beta never changes the root&apos;s value.</source>
        <translation>α-β 剪枝绝不会改变根的值。</translation>
    </message>
    <message>
        <source>Bob&apos;s bound cuts too</source>
        <translation>Bob 的界也能剪枝</translation>
    </message>
    <message>
        <source>Four pawns, and {nodes} nodes. The best captures happen to be tried first.</source>
        <translation>四个兵，{nodes} 个节点。最好的吃法恰好先被试到。</translation>
    </message>
    <message>
        <source>How many calls does it take?</source>
        <translation>需要多少次调用？</translation>
    </message>
    <message>
        <source>{calls}, with {cuts} cut-offs.</source>
        <translation>{calls} 次，剪枝 {cuts} 次。</translation>
    </message>
    <message>
        <source>The first click stops at a cut-off of Alice&apos;s node: she can get more there than Bob will allow.</source>
        <translation>按第一次，停在 Alice 节点的一次剪枝：她在那里能得到的比 Bob 肯给的还多。</translation>
    </message>
    <message>
        <source>The order matters</source>
        <translation>顺序很重要</translation>
    </message>
    <message>
        <source>The same four pawns, numbered in another order. The last order took 31 calls.</source>
        <translation>还是这四个兵，只是编号顺序不同。上一种顺序用了 31 次调用。</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>这一种呢？</translation>
    </message>
    <message>
        <source>{calls}, for the same total. A bound that is found late cuts off little.</source>
        <translation>{calls} 次，总步数不变。界发现得晚，就剪不掉多少。</translation>
    </message>
    <message>
        <source>Ask for a cheap way to guess a good order, such as the farthest pawn first for Alice.</source>
        <translation>请同学想一个便宜的办法来猜好的顺序，比如 Alice 先试最远的兵。</translation>
    </message>
    <message>
        <source>So a good order lets a program look twice as deep in the same time. Hand out an alpha-beta worksheet.</source>
        <translation>所以好的顺序能让程序在同样的时间里看得深一倍。现在可以发 α-β 剪枝的练习卷。</translation>
    </message>
    <message>
        <source>No. From b4 to a4 it falls by 4, and the step costs 1.</source>
        <translation>不一致。从 b4 到 a4 它下降了 4，而这一步的代价只有 1。</translation>
    </message>
    <message>
        <source>This h is dx + dy, but 0 in the target&apos;s column. It never overestimates, so it is admissible. The heuristic lab finds such a move for any formula.</source>
        <translation>这个 h 是 dx + dy，但在目标所在的那一列取 0。它从不高估，所以可采纳。对任何公式，启发函数实验室都能找出这样的一步。</translation>
    </message>
    <message>
        <source>Watch a4. It is closed by way of a5, which costs 3. The first click stops where the cheap way to it turns up, too late. No tie-break saves it.</source>
        <translation>看 a4。它是经代价为 3 的 a5 被扩展的。按一次，停在更便宜的走法出现的那一步，可惜已经晚了。无论怎样处理并列都救不了它。</translation>
    </message>
    <message>
        <source>- **Open** squares have been seen, and wait in a list.
- To **expand** one is to open its neighbours. It is then **closed**.
- **g** counts the moves so far.
- BFS expands the square that has waited longest.</source>
        <translation>- 见过的格子**入队**，在队列里等待。
- **扩展**一格，就是让它的邻格入队。此后它是**已扩展**的。
- **g** 是已走的步数。
- BFS 总是扩展等得最久的格子。</translation>
    </message>
    <message>
        <source>These words serve the whole lecture. Point at the list after each click.</source>
        <translation>这几个词整堂课都会用到。每按一次，都指一指队列。</translation>
    </message>
    <message>
        <source>All with f above {cost}, and some that tie. So {expanded} expansions do, against {rival-expanded}.</source>
        <translation>f 大于 {cost} 的全部，以及一些并列的。它扩展 {expanded} 次，Dijkstra 扩展 {rival-expanded} 次。</translation>
    </message>
    <message>
        <source>Among equal f, the larger g goes first, as that square is nearer to the target.</source>
        <translation>f 相同时，g 较大的先扩展，因为它离目标更近。</translation>
    </message>
    <message>
        <source>Under **looser** rules no route gets longer, so what they need is admissible.

- Let a move go any 3 steps. That needs at least $(dx + dy)/3$ moves.
- Let it go up to 2 each way. That needs at least $\max(dx, dy)/2$.
- The larger of the two is admissible too.</source>
        <translation>规则**放宽**后路线不会变长，所以那时所需的步数是可采纳的。

- 允许一步任走 3 格：至少要 $(dx + dy)/3$ 步。
- 允许横竖各走至多 2 格：至少要 $\max(dx, dy)/2$ 步。
- 两者取较大的，仍然可采纳。</translation>
    </message>
    <message>
        <source>A theorem</source>
        <translation>一个定理</translation>
    </message>
    <message>
        <source>**If h is admissible, and a square is opened again whenever a cheaper way to it turns up, then A* finds a cheapest route.**

- C is the cost of that route, and t the target.
- A square&apos;s *true g* is its cheapest cost from the start.</source>
        <translation>**如果 h 可采纳，并且一旦发现到某格更便宜的走法就让它重新入队，那么 A* 找到的是最优路线。**

- C 是这条路线的代价，t 是目标。
- 一格*真实的 g* 是从起点到它的最小代价。</translation>
    </message>
    <message>
        <source>Our code so far skips closed squares. After the proof we ask when that is safe.</source>
        <translation>到目前为止，我们的代码会跳过已扩展的格子。证明之后再问这在什么时候是安全的。</translation>
    </message>
    <message>
        <source>1. Suppose t is to be expanded with $g(t) &gt; C$.</source>
        <translation>1. 假设即将扩展 t，而 $g(t) &gt; C$。</translation>
    </message>
    <message>
        <source>1. Suppose t is to be expanded with $g(t) &gt; C$.
2. Go along a cheapest route to the first square n that is not expanded with its true g: here a3. The one before it is, and so has opened n with its true g.</source>
        <translation>1. 假设即将扩展 t，而 $g(t) &gt; C$。
2. 沿一条最优路线走，找到第一个还没有以真实的 g 扩展过的格子 n：这里是 a3。它前面那格已经这样扩展过，所以已把 n 以真实的 g 入队。</translation>
    </message>
    <message>
        <source>The arrows are a cheapest route. Its start is expanded with g = 0, and its end is not, so such an n exists: here a3. If n had been closed with too large a g, it would have been opened again. This is where the theorem needs that.</source>
        <translation>箭头是一条最优路线。起点已以 g = 0 扩展，终点还没有，所以这样的 n 一定存在：这里是 a3。即使 n 曾带着偏大的 g 被扩展过，它也会重新入队。定理正是在这里用到这个条件。</translation>
    </message>
    <message>
        <source>1. Suppose t is to be expanded with $g(t) &gt; C$.
2. Go along a cheapest route to the first square n that is not expanded with its true g: here a3. The one before it is, and so has opened n with its true g.
3. h is admissible, so $f(n) = g(n) + h(n) \le C$.</source>
        <translation>1. 假设即将扩展 t，而 $g(t) &gt; C$。
2. 沿一条最优路线走，找到第一个还没有以真实的 g 扩展过的格子 n：这里是 a3。它前面那格已经这样扩展过，所以已把 n 以真实的 g 入队。
3. h 可采纳，所以 $f(n) = g(n) + h(n) \le C$。</translation>
    </message>
    <message>
        <source>1. Suppose t is to be expanded with $g(t) &gt; C$.
2. Go along a cheapest route to the first square n that is not expanded with its true g: here a3. The one before it is, and so has opened n with its true g.
3. h is admissible, so $f(n) = g(n) + h(n) \le C$.
4. So $f(n) \le C &lt; g(t) = f(t)$, and n goes before t: a contradiction.</source>
        <translation>1. 假设即将扩展 t，而 $g(t) &gt; C$。
2. 沿一条最优路线走，找到第一个还没有以真实的 g 扩展过的格子 n：这里是 a3。它前面那格已经这样扩展过，所以已把 n 以真实的 g 入队。
3. h 可采纳，所以 $f(n) = g(n) + h(n) \le C$。
4. 于是 $f(n) \le C &lt; g(t) = f(t)$，排在最前的是 n：矛盾。</translation>
    </message>
    <message>
        <source>Our code never opens a square again. That is safe if h is **consistent**: $h(t) = 0$, and for each move from n to n′ with cost c,

$h(n) \le c(n, n&apos;) + h(n&apos;)$.

Summed along a route, this shows that h is admissible too.</source>
        <translation>我们的代码从不重新入队。只要 h **一致**，这就是安全的：$h(t) = 0$，且对每一步 n 到 n′（代价为 c）都有

$h(n) \le c(n, n&apos;) + h(n&apos;)$。

沿路线相加可知，这样的 h 也是可采纳的。</translation>
    </message>
    <message>
        <source>a4, and then a3. The route now costs {cost}, which is the least.</source>
        <translation>先是 a4，然后是 a3。现在路线的代价是 {cost}，正是最小值。</translation>
    </message>
    <message>
        <source>Twice the distance makes h four times as large, but the true cost only twice. Each + is an overestimate.

At c5, h = 20, but two moves cost only 10. So the best route waits with f = 25 in place of 15.</source>
        <translation>距离加倍，h 变成四倍，而真实代价只是两倍。每个 + 都是一次高估。

在 c5，h = 20，而两步的代价只有 10。所以最优路线带着 f = 25 在等待，而不是 15。</translation>
    </message>
    <message>
        <source>A heap, the best g of each square, and a closed set. h is the larger relaxed bound, rounded up to the right parity.</source>
        <translation>一个堆、每格最好的 g，以及已扩展的集合。h 是两个放宽下界中较大的，再向上取到正确的奇偶性。</translation>
    </message>
    <message>
        <source>An improved square is simply pushed again, and its old entry is skipped when it comes up. The heap holds −g, so ties go to the larger g. Where g ties too, the code goes by the coordinates and the picture by age; both are right.</source>
        <translation>被改进的格子直接再入堆一次，旧的条目轮到时跳过。堆里存的是 −g，所以并列时 g 较大的优先。若 g 也相同，代码按坐标、图上按先后，两种都对。</translation>
    </message>
    <message>
        <source>The same algorithm, with the true distance on an open board as h.

Every square on a shortest route then has the same f. Ties go to the larger g.</source>
        <translation>同一个算法，h 取空棋盘上的真实距离。

这时最短路线上的每一格 f 都相同。并列时 g 较大的优先。</translation>
    </message>
    <message>
        <source>| search | expands the lowest | cheapest route? |
|---|---|---|
| BFS | number of moves | if all cost the same |
| Dijkstra | g | if no cost is negative |
| Greedy | h | no |
| A* | g + h | if h is consistent, or admissible with reopening |

- Stop when the target is expanded, not when it is opened.
- Measure g and h in the same unit.</source>
        <translation>| 搜索 | 扩展最小的 | 得到最优路线？ |
|---|---|---|
| BFS | 步数 | 若每步代价相同 |
| Dijkstra | g | 若没有负代价 |
| 贪心 | h | 不 |
| A* | g + h | 若 h 一致，或可采纳且允许重新入队 |

- 目标被扩展时才停，而不是入队时。
- g 和 h 要用同一个单位。</translation>
    </message>
    <message>
        <source>All four are one loop with another priority. Hand out a path worksheet.</source>
        <translation>四种搜索是同一个循环，只是优先级不同。现在可以发最短路径的练习卷。</translation>
    </message>
    <message>
        <source>No. Go on until the two lowest g add up to at least the best route, here {cost}.</source>
        <translation>不一定。要继续，直到两边最小的 g 之和不小于目前最好的路线，这里是 {cost}。</translation>
    </message>
    <message>
        <source>Search depth first, and turn back where f is above a **bound**. If that fails, raise the bound to the lowest f that was cut off, and start again.</source>
        <translation>深度优先地搜索，f 超过**上界**就回头。如果没找到，就把上界提高到被截断的最小的 f，再从头来。</translation>
    </message>
    <message>
        <source>Ask for a rule before you show this one: someone will propose it. Watch how short the last capture is.</source>
        <translation>先请同学提一条规则，总会有人提出这一条。注意最后一次吃子有多短。</translation>
    </message>
    <message>
        <source>Bob&apos;s reply costs 3 either way. The middle pawn leaves both corners, so the last capture crosses the board: 3 + 3 + 6 against 4 + 3 + 3.</source>
        <translation>无论哪种，Bob 的应法都是 3 步。先吃中间的兵会留下两个角，最后一次吃子就得横穿棋盘：3 + 3 + 6，对 4 + 3 + 3。</translation>
    </message>
    <message>
        <source>After P0, P1, P2 the rest is worth 5. Where is that stored?</source>
        <translation>吃完 P0、P1、P2 之后，剩下的值是 5。它存在哪里？</translation>
    </message>
    <message>
        <source>Remember that cell. The next slide begins after all of P0&apos;s subtree.</source>
        <translation>记住这一格。下一页从 P0 的整棵子树算完之后开始。</translation>
    </message>
    <message>
        <source>The lit cell has just been written. Next is `dp[1100][P2]`, in the row above, with P1 and P0 left.</source>
        <translation>亮着的格子刚写完。下一个是上面一行的 `dp[1100][P2]`，还剩 P1 和 P0。</translation>
    </message>
    <message>
        <source>One sum for each pawn that is left.

```
full = (1 &lt;&lt; n) - 1
dp = [[0] * (n + 1) for _ in range(full + 1)]
for mask in range(full - 1, -1, -1):
  for pos in range(n + 1):
    sums = [d[pos][i] + dp[mask | 1 &lt;&lt; i][i]
            for i in range(n) if not mask &gt;&gt; i &amp; 1]
    bob = mask.bit_count() &amp; 1
    dp[mask][pos] = min(sums) if bob else max(sums)
return dp[0][n]
```</source>
        <translation>剩下的每个兵对应一个和。

```
full = (1 &lt;&lt; n) - 1
dp = [[0] * (n + 1) for _ in range(full + 1)]
for mask in range(full - 1, -1, -1):
  for pos in range(n + 1):
    sums = [d[pos][i] + dp[mask | 1 &lt;&lt; i][i]
            for i in range(n) if not mask &gt;&gt; i &amp; 1]
    bob = mask.bit_count() &amp; 1
    dp[mask][pos] = min(sums) if bob else max(sums)
return dp[0][n]
```</translation>
    </message>
    <message>
        <source>Bob&apos;s first reply to P1 is worth 2 + 3 = 5, and α is 7.</source>
        <translation>对 P1，Bob 的第一种应法值 2 + 3 = 5，而 α 是 7。</translation>
    </message>
    <message>
        <source>His first reply is worth 3 + 2 = 5. Is there a cut-off?</source>
        <translation>他的第一种应法值 3 + 2 = 5。会剪枝吗？</translation>
    </message>
    <message>
        <source>- Cut off as soon as $\alpha \ge \beta$. The root&apos;s value stays the same.
- After a cut-off a value is only a bound. Never store it as if it were exact.
- The order decides the saving. With b choices a turn and d turns, the worst order visits $b^d$ leaves, and the best about $b^{d/2}$.</source>
        <translation>- 一旦 $\alpha \ge \beta$ 就剪枝，根的值不变。
- 剪枝后得到的值只是一个界，不能当作精确值存起来。
- 省多少取决于顺序。每轮 b 种选择、共 d 轮时，最差的顺序要看 $b^d$ 个叶子，最好的约为 $b^{d/2}$。</translation>
    </message>
    <message>
        <source>It has the lowest h | A shorter one would have ended in an earlier ring | It is the only route</source>
        <translation>它的 h 最小 | 更短的路线会在更早的一圈结束 | 它是唯一的路线</translation>
    </message>
    <message>
        <source>Yes | No</source>
        <translation>是 | 否</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Expand the squares as Dijkstra does: always an open one with the lowest g. Every tie is right.</source>
        <translation>像 Dijkstra 那样扩展格子：每次取队中 g 最小的一格。并列时选哪个都对。</translation>
    </message>
    <message>
        <source>Let the class call out each answer, or leave it for students to do alone. Another one gives a new position.</source>
        <translation>可以让全班说出每个答案，也可以留给同学自己做。“再来一题”会给出新的局面。</translation>
    </message>
    <message>
        <source>Quick | Right | Both</source>
        <translation>快 | 对 | 又快又对</translation>
    </message>
    <message>
        <source>g = 3, h = 3, f = 6 | g = 9, h = 3, f = 12 | g = 11, h = 3, f = 14</source>
        <translation>g = 3，h = 3，f = 6 | g = 9，h = 3，f = 12 | g = 11，h = 3，f = 14</translation>
    </message>
    <message>
        <source>It wades | It goes round</source>
        <translation>蹚水 | 绕行</translation>
    </message>
    <message>
        <source>Those whose f is above the cheapest cost | Those whose h is above 0 | Those off the route</source>
        <translation>f 大于最小代价的 | h 大于 0 的 | 不在路线上的</translation>
    </message>
    <message>
        <source>Expand the squares as A* does: always an open one with the lowest f = g + h. Every tie is right.</source>
        <translation>像 A* 那样扩展格子：每次取队中 f = g + h 最小的一格。并列时选哪个都对。</translation>
    </message>
    <message>
        <source>a5 | a4 | b4</source>
        <translation>a5 | a4 | b4</translation>
    </message>
    <message>
        <source>A knight moves 2 one way and 1 the other. Find an h that never overestimates, and leaves little to search.</source>
        <translation>马一个方向走 2 格，另一个方向走 1 格。找一个从不高估、又让搜索尽量少的 h。</translation>
    </message>
    <message>
        <source>About 1,000 | About 30,000 | About 1,000,000</source>
        <translation>约 1,000 | 约 30,000 | 约 1,000,000</translation>
    </message>
    <message>
        <source>Only the route | A narrow band | Half of the board</source>
        <translation>只有路线本身 | 一条窄带 | 半个棋盘</translation>
    </message>
    <message>
        <source>Homework: A*</source>
        <translation>作业：A*</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>怎么做</translation>
    </message>
    <message>
        <source>- Your first answer to each question counts. A slip is explained, and you go on.
- A heuristic and a program may be tried as often as you like.
- Your work is kept here as you go, so you can stop and come back.
- At the end, press **Hand in**, and give the file to your course site.</source>
        <translation>- 每个问题以第一次回答为准。答错会有讲解，然后继续。
- 启发函数和程序可以反复尝试。
- 你的作答会随时保存在这里，可以中途停下，以后再做。
- 做完后按**交作业**，把文件交到课程网站。</translation>
    </message>
    <message>
        <source>Expand the squares</source>
        <translation>扩展格子</translation>
    </message>
    <message>
        <source>A heuristic of your own</source>
        <translation>自己写一个启发函数</translation>
    </message>
    <message>
        <source>A program for maps</source>
        <translation>在地图上找路的程序</translation>
    </message>
    <message>
        <source>No formula knows these walls, so your program must search. Dijkstra will do, and A* is faster.</source>
        <translation>没有哪个公式知道这些墙，所以程序必须真的搜索。Dijkstra 就够用，A* 更快。</translation>
    </message>
    <message>
        <source>Nothing | About half | Nearly all</source>
        <translation>没有节省 | 约一半 | 几乎全部</translation>
    </message>
    <message>
        <source>Always | Not always</source>
        <translation>总是 | 不一定</translation>
    </message>
    <message>
        <source>Repeated work | Longer routes</source>
        <translation>重复的工作 | 更长的路线</translation>
    </message>
    <message>
        <source>You are Alice, and Bob plays his best. Work each capture out to the end of the game.</source>
        <translation>你是 Alice，Bob 会走最优。把每种吃法都算到终局。</translation>
    </message>
    <message>
        <source>The sum of its children | The largest child for both | Edge + child: the largest for Alice, the smallest for Bob</source>
        <translation>子节点之和 | 两人都取最大的子节点 | 边 + 子节点：Alice 取最大，Bob 取最小</translation>
    </message>
    <message>
        <source>A node&apos;s value is the best edge + child: the largest for Alice, and the smallest for Bob.</source>
        <translation>节点的值是最优的“边 + 子节点”：Alice 取最大，Bob 取最小。</translation>
    </message>
    <message>
        <source>Which pawns are gone | Which pawns are gone, and where the knight is | The whole order of captures</source>
        <translation>哪些兵已被吃掉 | 哪些兵已被吃掉，以及马在哪里 | 完整的吃子顺序</translation>
    </message>
    <message>
        <source>Row 0111, column P2 | Row 1110, column P2 | Row 0111, column P0</source>
        <translation>0111 行，P2 列 | 1110 行，P2 列 | 0111 行，P0 列</translation>
    </message>
    <message>
        <source>A cell is the best distance + the cell that the capture leads to: the largest for Alice, and the smallest for Bob.</source>
        <translation>每格是最优的“距离 + 这次吃子通向的那一格”：Alice 取最大，Bob 取最小。</translation>
    </message>
    <message>
        <source>dp[1000][P3] and dp[0100][P2] | dp[1110][P1] and dp[1101][P0] | Only dp[1111][P0]</source>
        <translation>dp[1000][P3] 和 dp[0100][P2] | dp[1110][P1] 和 dp[1101][P0] | 只有 dp[1111][P0]</translation>
    </message>
    <message>
        <source>The first | The last</source>
        <translation>第一个 | 最后一个</translation>
    </message>
    <message>
        <source>A cell reads only larger masks | It saves memory | Alice moves first</source>
        <translation>每格只读更大的掩码 | 为了省内存 | 因为 Alice 先走</translation>
    </message>
    <message>
        <source>By the knight&apos;s square | By the count of 1s in the mask | By the value</source>
        <translation>看马所在的格子 | 看掩码里 1 的个数 | 看值的大小</translation>
    </message>
    <message>
        <source>A blink | A minute | An hour</source>
        <translation>一眨眼 | 一分钟 | 一小时</translation>
    </message>
    <message>
        <source>Homework: Minimax</source>
        <translation>作业：极小化极大</translation>
    </message>
    <message>
        <source>Play Alice</source>
        <translation>扮演 Alice</translation>
    </message>
    <message>
        <source>Back up the tree</source>
        <translation>回推博弈树</translation>
    </message>
    <message>
        <source>Fill in the table</source>
        <translation>填表</translation>
    </message>
    <message>
        <source>A program for the game</source>
        <translation>求解这个博弈的程序</translation>
    </message>
    <message>
        <source>Trying every order is too slow for 15 pawns. Store each state once.</source>
        <translation>15 个兵时，枚举所有顺序太慢了。每个状态只算一次，并把它存起来。</translation>
    </message>
    <message>
        <source>Much less than the weight allows | Three times the cost</source>
        <translation>远小于权重允许的上限 | 三倍的代价</translation>
    </message>
    <message>
        <source>Fewer | As many | More</source>
        <translation>更少 | 一样多 | 更多</translation>
    </message>
    <message>
        <source>After each capture, update the mover&apos;s bound. Cut off once $\alpha \ge \beta$.</source>
        <translation>每试完一种吃法，就更新走棋方的界。一旦 $\alpha \ge \beta$ 就剪枝。</translation>
    </message>
    <message>
        <source>Always | Often not</source>
        <translation>总是 | 常常不是</translation>
    </message>
    <message>
        <source>A **heuristic** h estimates the cost still to go. Here it is `dx+dy`, the columns plus the rows to the target.

It knows nothing of the river, whose squares cost 9.</source>
        <translation>**启发函数** h 估计还要付出多少代价。这里取 `dx+dy`，即到目标的列数加行数。

它并不知道有河：河里每格的代价是 9。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A board of %1×%2 is not possible: each side must be from 1 to %3.</source>
        <translation>无法创建 %1×%2 的棋盘：每边必须在 1 到 %3 之间。</translation>
    </message>
    <message>
        <source>The knight at %1 is off the %2×%3 board.</source>
        <translation>位于 %1 的马在 %2×%3 的棋盘之外。</translation>
    </message>
    <message>
        <source>The target at %1 is off the %2×%3 board.</source>
        <translation>位于 %1 的目标在 %2×%3 的棋盘之外。</translation>
    </message>
    <message>
        <source>The pawn at %1 is off the %2×%3 board.</source>
        <translation>位于 %1 的兵在 %2×%3 的棋盘之外。</translation>
    </message>
    <message>
        <source>The wall at %1 is off the %2×%3 board.</source>
        <translation>位于 %1 的墙在 %2×%3 的棋盘之外。</translation>
    </message>
    <message>
        <source>The knight and a wall cannot share %1.</source>
        <translation>马和墙不能同在 %1。</translation>
    </message>
    <message>
        <source>The target and a wall cannot share %1.</source>
        <translation>目标和墙不能同在 %1。</translation>
    </message>
    <message>
        <source>A pawn and a wall cannot share %1.</source>
        <translation>兵和墙不能同在 %1。</translation>
    </message>
    <message>
        <source>Two pawns cannot share %1.</source>
        <translation>两个兵不能同在 %1。</translation>
    </message>
    <message>
        <source>A pawn and the knight cannot share %1.</source>
        <translation>兵和马不能同在 %1。</translation>
    </message>
    <message>
        <source>A game holds at most %1 pawns: each further pawn doubles the table.</source>
        <translation>一局最多 %1 个兵：每多一个兵，表就大一倍。</translation>
    </message>
    <message>
        <source>The pawn at %1 is unreachable, so the game has no total.</source>
        <translation>位于 %1 的兵无法到达，所以这局没有总步数。</translation>
    </message>
    <message>
        <source>The position has no knight.</source>
        <translation>局面中没有马。</translation>
    </message>
    <message>
        <source>The knight can be moved, but not removed.</source>
        <translation>马可以移动，但不能移除。</translation>
    </message>
    <message>
        <source>The position has no target.</source>
        <translation>局面中没有目标。</translation>
    </message>
    <message>
        <source>The input holds path queries, not a game with pawns.</source>
        <translation>输入的是路径查询，不是带兵的对局。</translation>
    </message>
    <message>
        <source>No game reaches this state.</source>
        <translation>任何对局都不会到达这个状态。</translation>
    </message>
    <message>
        <source>There is too little free memory: %1 pawns need %2 MB.</source>
        <translation>可用内存不足：%1 个兵需要 %2 MB。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a choice for %2. Use one of: %3.</source>
        <translation>“%1”不是 %2 的可选值。请使用：%3。</translation>
    </message>
    <message>
        <source>The move cost must be a number above 0, from 1e-9 to 1e9.</source>
        <translation>每步代价必须是大于 0 的数，范围为 1e-9 到 1e9。</translation>
    </message>
    <message>
        <source>The move cost is too large for a route of %1 moves.</source>
        <translation>对于 %1 步的路线，每步代价过大。</translation>
    </message>
    <message>
        <source>The search passed the limit of %1 expansions.</source>
        <translation>搜索超过了 %1 次扩展的上限。</translation>
    </message>
    <message>
        <source>A board of more than %1 squares is judged for one target only: give a target.</source>
        <translation>超过 %1 格的棋盘只能针对一个目标判定：请指定目标。</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>公式为空。</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters.</source>
        <translation>公式超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>The formula has an unexpected &apos;%2&apos; at character %1.</source>
        <translation>公式第 %1 个字符处不应出现“%2”。</translation>
    </message>
    <message>
        <source>The formula has an unknown name, &apos;%2&apos;, at character %1. It may use: %3.</source>
        <translation>公式第 %1 个字符处的名称“%2”未知。可以使用：%3。</translation>
    </message>
    <message>
        <source>The formula is incomplete at character %1: a value or a closing bracket is missing.</source>
        <translation>公式在第 %1 个字符处不完整：缺少数值或右括号。</translation>
    </message>
    <message>
        <source>The formula gives &apos;%2&apos; the wrong number of arguments at character %1.</source>
        <translation>公式第 %1 个字符处，“%2”的参数个数不对。</translation>
    </message>
    <message>
        <source>The formula gives %2 at %1, with the target at %3. It must be finite, not negative and at most 1e9.</source>
        <translation>目标在 %3 时，公式在 %1 的值为 %2。该值必须有限、非负且不超过 1e9。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MiB.</source>
        <translation>输入超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>输入为空。</translation>
    </message>
    <message>
        <source>The input is not text. Save it as plain text first.</source>
        <translation>输入不是文本。请先另存为纯文本。</translation>
    </message>
    <message>
        <source>The input holds more than the limit of %1 queries.</source>
        <translation>输入超过了 %1 条查询的上限。</translation>
    </message>
    <message>
        <source>The input holds no queries.</source>
        <translation>输入中没有查询。</translation>
    </message>
    <message>
        <source>The count says %1, but the queries that follow number %2.</source>
        <translation>声明的数量是 %1，但后面的查询有 %2 条。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>The number %1 is too large.</source>
        <translation>数字 %1 太大。</translation>
    </message>
    <message>
        <source>Expected the four numbers x1 y1 x2 y2, but found &apos;%1&apos;.</source>
        <translation>应为四个数 x1 y1 x2 y2，却是“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is ambiguous: it may hold an empty field or a decimal comma. Separate the four numbers alike.</source>
        <translation>“%1”有歧义：其中可能有空字段或用作小数点的逗号。请用同一种符号分隔四个数。</translation>
    </message>
    <message>
        <source>Expected two squares, such as e2 e4, but found &apos;%1&apos;.</source>
        <translation>应为两个格子（如 e2 e4），却是“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a square. Write it as c5 or 2,4.</source>
        <translation>“%1”不是格子。请写成 c5 或 2,4。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a board size. Write it as 8x8.</source>
        <translation>“%1”不是棋盘大小。请写成 8x8。</translation>
    </message>
    <message>
        <source>Expected &apos;%2&apos;, but found &apos;%1&apos;.</source>
        <translation>应为“%2”，却是“%1”。</translation>
    </message>
    <message>
        <source>The case is incomplete: it needs kx, ky and positions = [[x,y],...].</source>
        <translation>用例不完整：需要 kx、ky 和 positions = [[x,y],...]。</translation>
    </message>
    <message>
        <source>A FEN position needs 8 ranks of 8 squares, but found &apos;%1&apos;.</source>
        <translation>FEN 局面需要 8 行、每行 8 格，却是“%1”。</translation>
    </message>
    <message>
        <source>The FEN position holds the piece &apos;%1&apos;. Only one knight and pawns are allowed.</source>
        <translation>FEN 局面中有棋子“%1”。只允许一匹马和若干兵。</translation>
    </message>
    <message>
        <source>The FEN position needs exactly one knight, but has %1.</source>
        <translation>FEN 局面需要恰好一匹马，却有 %1 匹。</translation>
    </message>
    <message>
        <source>A map needs the lines &apos;height&apos;, &apos;width&apos; and &apos;map&apos; above its rows.</source>
        <translation>地图各行之前需要有“height”“width”和“map”三行。</translation>
    </message>
    <message>
        <source>The row has %1 squares, but the board is %2 wide.</source>
        <translation>这一行有 %1 格，但棋盘宽 %2 格。</translation>
    </message>
    <message>
        <source>There are %1 rows, but the board is %2 high.</source>
        <translation>共有 %1 行，但棋盘高 %2 格。</translation>
    </message>
    <message>
        <source>The JSON is broken near &apos;%1&apos;.</source>
        <translation>JSON 在“%1”附近有语法错误。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1.</source>
        <translation>JSON 嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; must look like %2.</source>
        <translation>“%1”的值应形如 %2。</translation>
    </message>
    <message>
        <source>The unknown key &apos;%1&apos; is ignored.</source>
        <translation>已忽略未知的键“%1”。</translation>
    </message>
    <message>
        <source>This JSON is not a scenario: its &apos;format&apos; must be &apos;knightline&apos;.</source>
        <translation>这个 JSON 不是局面文件：其“format”必须是“knightline”。</translation>
    </message>
    <message>
        <source>The file has version %1, but this Knightline reads up to version %2.</source>
        <translation>文件的版本是 %1，而此 Knightline 最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like a query, but stands under an output or a note. Remove it, or put &apos;Input:&apos; above it.</source>
        <translation>“%1”看起来像查询，却位于输出或说明之下。请删除它，或在它上方加上“输入：”。</translation>
    </message>
    <message>
        <source>The JSON holds more than the limit of %1 values, squares aside.</source>
        <translation>这份 JSON 中的值（格子除外）超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>This is an unknown kind of file. Knightline reads scenarios, judges&apos; inputs, chess squares, FEN, PGN, drawn boards and Moving AI maps.</source>
        <translation>无法识别这种文件。Knightline 能读取局面文件、评测题的输入、棋盘坐标、FEN、PGN、字符画的棋盘和 Moving AI 地图。</translation>
    </message>
    <message>
        <source>The header &apos;%1&apos; must name each of the columns x1, y1, x2 and y2 once.</source>
        <translation>表头“%1”必须把 x1、y1、x2、y2 四列各写一次。</translation>
    </message>
    <message>
        <source>The row has %1 fields, but its header has %2.</source>
        <translation>这一行有 %1 个字段，但表头有 %2 个。</translation>
    </message>
    <message>
        <source>The query is incomplete: it needs the board&apos;s side, the knight and the target.</source>
        <translation>查询不完整：需要棋盘边长、马和目标。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a row of the board. A square is . (free), # or * (wall), K or S (knight), H, T, G or E (target), or P (pawn).</source>
        <translation>“%1”不是棋盘的一行。格子应为 .（空）、# 或 *（墙）、K 或 S（马）、H、T、G 或 E（目标）、P（兵）。</translation>
    </message>
    <message>
        <source>The size says %1×%2, but the board below it is %3×%4.</source>
        <translation>声明的大小是 %1×%2，但下面的棋盘是 %3×%4。</translation>
    </message>
    <message>
        <source>The board has a second knight.</source>
        <translation>棋盘上有第二匹马。</translation>
    </message>
    <message>
        <source>The board has a second target.</source>
        <translation>棋盘上有第二个目标。</translation>
    </message>
    <message>
        <source>The PGN has no FEN tag, so it begins with all the pieces. Only one knight and pawns are allowed.</source>
        <translation>这份 PGN 没有 FEN 标签，因此开局时所有棋子都在。只允许一匹马和若干兵。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a piece. Use knight, grid4, grid8, or leaper:A,B with A and B from 0 to %2, not both 0.</source>
        <translation>“%1”不是棋子。请用 knight、grid4、grid8 或 leaper:A,B，其中 A、B 为 0 到 %2，且不同时为 0。</translation>
    </message>
    <message>
        <source>The terrain at %1 is off the %2×%3 board.</source>
        <translation>%1 处的地形在 %2×%3 的棋盘之外。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a terrain cost. A square costs from 1 to 9, and . stands for 1.</source>
        <translation>“%1”不是地形代价。每格的代价为 1 到 9，“.”表示 1。</translation>
    </message>
    <message>
        <source>The weight must be a number above 0, from 1e-9 to 1e9.</source>
        <translation>权重必须是大于 0 的数，范围为 1e-9 到 1e9。</translation>
    </message>
    <message>
        <source>The weight is too large: times h, it must be at most 1e9.</source>
        <translation>权重太大：它与 h 的乘积不能超过 1e9。</translation>
    </message>
    <message>
        <source>IDA* gave up at the limit of %1 expansions, in round %2. It remembers only its path, so it expands the same squares again and again. Try a better heuristic, or A*.</source>
        <translation>IDA* 在第 %2 轮达到 %1 次扩展的上限，已放弃。它只记得当前路径，所以会反复扩展同样的格子。请换一个更好的启发函数，或改用 A*。</translation>
    </message>
    <message>
        <source>This class steps through A*, BFS, greedy search and Dijkstra only.</source>
        <translation>这个类只能单步执行 A*、BFS、贪心搜索和 Dijkstra。</translation>
    </message>
    <message>
        <source>Expected bucket, map, width, height, start x and y, goal x and y, and cost, but found &apos;%1&apos;.</source>
        <translation>应为分组、地图、宽、高、起点 x 和 y、目标 x 和 y、代价，实际却是“%1”。</translation>
    </message>
    <message>
        <source>The map &apos;%1&apos; is missing. It must be in the same folder as the .scen file.</source>
        <translation>找不到地图“%1”。它必须和 .scen 文件放在同一个文件夹里。</translation>
    </message>
    <message>
        <source>The map &apos;%1&apos; cannot be read as a Moving AI map. Open it by itself to see why.</source>
        <translation>“%1”无法作为 Moving AI 地图读取。单独打开它可以看到原因。</translation>
    </message>
    <message>
        <source>The query is for a map of %2×%3, but &apos;%1&apos; is %4×%5.</source>
        <translation>这条查询针对 %2×%3 的地图，而“%1”是 %4×%5。</translation>
    </message>
    <message>
        <source>This is not an input of KamaCoder 127, which has lines of x1 y1 x2 y2.</source>
        <translation>这不是卡码网 127 的输入：它每行应为 x1 y1 x2 y2。</translation>
    </message>
    <message>
        <source>This is not an input of LeetCode 3283, which has kx, ky and 1 to 15 positions.</source>
        <translation>这不是力扣 3283 的输入：它应有 kx、ky 和 1 到 15 个位置。</translation>
    </message>
    <message>
        <source>Steps can be checked for A*, BFS, greedy search and Dijkstra only.</source>
        <translation>只能检查 A*、BFS、贪心搜索和 Dijkstra 的扩展过程。</translation>
    </message>
    <message>
        <source>The log holds more than the limit of %1 steps.</source>
        <translation>日志超过了 %1 次扩展的上限。</translation>
    </message>
    <message>
        <source>Knightline cannot tell which numbers of &apos;%1&apos; are the square. Put a header such as &apos;step x y g f&apos; above the lines, or print each as &apos;pop (x, y) g=1 f=4&apos;.</source>
        <translation>Knightline 无法判断“%1”中哪两个数是格子。请在这些行上方加一行表头（如“step x y g f”），或者把每一行打印成“pop (x, y) g=1 f=4”。</translation>
    </message>
    <message>
        <source>This is not an input of the map problem, which has a width and a height of up to 100, the rows, a count of up to 100, and lines of x1 y1 x2 y2 that name no wall.</source>
        <translation>这不是地图问题的输入。它应当依次是：不超过 100 的宽和高、各行、不超过 100 的查询数，以及若干行 x1 y1 x2 y2，且不能落在墙上。</translation>
    </message>
    <message>
        <source>The map problem takes a knight or grid4.</source>
        <translation>地图问题只接受 knight 或 grid4。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Shift and an arrow key move the cursor, Enter clicks there, Delete removes.</source>
        <translation>Shift 加方向键移动光标，Enter 在光标处点击，Delete 移除。</translation>
    </message>
    <message>
        <source>Board, cursor on %1</source>
        <translation>棋盘，光标在 %1</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Alice maximises</source>
        <translation>Alice 求最大</translation>
    </message>
    <message>
        <source>Bob minimises</source>
        <translation>Bob 求最小</translation>
    </message>
    <message>
        <source>open</source>
        <translation>在队中</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .svg, .pdf or .gif.</source>
        <translation>%1：文件名必须以 .png、.svg、.pdf 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>Wrote %1: %2 steps in %3 frames.</source>
        <translation>已写入 %1：%2 个步骤，共 %3 帧。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation>无法编码 GIF。</translation>
    </message>
    <message>
        <source>Shortest path</source>
        <translation>最短路径</translation>
    </message>
    <message>
        <source>Capture game</source>
        <translation>吃兵博弈</translation>
    </message>
    <message>
        <source>Expansions: %1</source>
        <translation>扩展次数：%1</translation>
    </message>
    <message>
        <source>Open squares: %1</source>
        <translation>队中格子：%1</translation>
    </message>
    <message>
        <source>Moves so far: %1</source>
        <translation>已走步数：%1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Copied. The judge&apos;s board is %1×%1, so its answer can differ from this one.</source>
        <translation>已复制。评测所用的棋盘是 %1×%1，答案可能与这里不同。</translation>
    </message>
    <message>
        <source>Another export is still running. Wait for it, or cancel it.</source>
        <translation>另一项导出仍在进行。请等待，或将其取消。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Sample a long run to this many frames</source>
        <translation>过程较长时抽取的帧数</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>Posthoc trace (*.trace.json)</source>
        <translation>Posthoc 轨迹 (*.trace.json)</translation>
    </message>
    <message>
        <source>LeetCode&apos;s input needs 1 to 15 pawns, no walls, and all pieces within 50×50.</source>
        <translation>力扣输入需要 1 到 15 个兵、没有墙，且所有棋子都在 50×50 之内。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>粘贴局面</translation>
    </message>
    <message>
        <source>A map has no pieces, so a knight and a target have been placed for you.</source>
        <translation>地图中没有棋子，已为你放好马和目标。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Show a query</source>
        <translation>显示查询</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>保存局面</translation>
    </message>
    <message>
        <source>Knightline scenario (*.knightline)</source>
        <translation>Knightline 局面 (*.knightline)</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>关闭列表</translation>
    </message>
    <message>
        <source>query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1 queries</source>
        <translation>%1 条查询</translation>
    </message>
    <message>
        <source>%1, pawns: %2</source>
        <translation>%1，%2 个兵</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Unsaved work is not being backed up. %1</source>
        <translation>未保存的内容没有得到备份。%1</translation>
    </message>
    <message>
        <source>How many moves?</source>
        <translation>要走几步？</translation>
    </message>
    <message>
        <source>How many moves in all?</source>
        <translation>总共要走几步？</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Back to the game (Esc)</source>
        <translation>返回对局 (Esc)</translation>
    </message>
    <message>
        <source>Unreachable pawn</source>
        <translation>有兵无法到达</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有答案</translation>
    </message>
    <message>
        <source>Large game</source>
        <translation>大型对局</translation>
    </message>
    <message>
        <source>Solve (%1)</source>
        <translation>求解（%1）</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>The shortest route.</source>
        <translation>这是最短路线。</translation>
    </message>
    <message>
        <source>Not the shortest: %1 are enough.</source>
        <translation>不是最短：%1就够了。</translation>
    </message>
    <message>
        <source>Where it goes astray</source>
        <translation>看它在哪走偏</translation>
    </message>
    <message>
        <source>The total when Alice and Bob both play perfectly.</source>
        <translation>Alice 和 Bob 都走最优时的总步数。</translation>
    </message>
    <message>
        <source>The total of this line. Perfect play gives %1.</source>
        <translation>这条走法的总步数。双方都走最优则为 %1。</translation>
    </message>
    <message>
        <source>With best play from here. Perfect play from the start gives %1.</source>
        <translation>此后都走最优时的总步数。从头都走最优则为 %1。</translation>
    </message>
    <message>
        <source>Back to the best line</source>
        <translation>回到最优走法</translation>
    </message>
    <message>
        <source>Click a number to replay its A* search.</source>
        <translation>点击数字，回放它的 A* 搜索。</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Distance matrix</source>
        <translation>距离矩阵</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Admissible</source>
        <translation>可采纳</translation>
    </message>
    <message>
        <source>Not admissible</source>
        <translation>不可采纳</translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Not consistent</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>It never overestimates the way to the current target.</source>
        <translation>对当前目标，它从不高估。</translation>
    </message>
    <message>
        <source>It never overestimates on this board.</source>
        <translation>在这块棋盘上，它从不高估。</translation>
    </message>
    <message>
        <source>For the current target it overestimates on %1 squares, marked + on the board.</source>
        <translation>对当前目标，它在 %1 个格子上高估，棋盘上以 + 标出。</translation>
    </message>
    <message>
        <source>It overestimates on %1 ordered pairs; those with this target are marked + on the board.</source>
        <translation>它在 %1 个有序格子对上高估；其中对应当前目标的，棋盘上以 + 标出。</translation>
    </message>
    <message>
        <source>From %1 to %2 it says %3, but the way takes %4.</source>
        <translation>从 %1 到 %2，它估计为 %3，实际只要 %4。</translation>
    </message>
    <message>
        <source>On this board, every route that A* returns with it is shortest.</source>
        <translation>在这块棋盘上，A* 用它给出的路线都是最短的。</translation>
    </message>
    <message>
        <source>The smallest open board with a longer route is %1×%2: %3 instead of %4.</source>
        <translation>出现较长路线的最小空棋盘是 %1×%2：走了 %3，而最短是 %4 步。</translation>
    </message>
    <message>
        <source>No open board up to %1×%1 has a longer route.</source>
        <translation>不超过 %1×%1 的空棋盘上都不会出现较长的路线。</translation>
    </message>
    <message>
        <source>Load a counterexample</source>
        <translation>载入反例</translation>
    </message>
    <message>
        <source>Show a longer route</source>
        <translation>显示一条较长的路线</translation>
    </message>
    <message>
        <source>who</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>total</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Click a capture to go there, or its ▶ to replay the A* search behind its moves. “Lost” is what a capture gave away against the best one.</source>
        <translation>点击一次吃子可跳到那里；点击 ▶ 可回放其步数背后的 A* 搜索。“损失”是这次吃子比最优吃法差了多少。</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>对局过程</translation>
    </message>
    <message>
        <source>Jump to the step that expands this square (J)</source>
        <translation>跳到此格的那次扩展 (J)</translation>
    </message>
    <message>
        <source>Point at a square to see its values, its route, and why it is or is not chosen.</source>
        <translation>指向一个格子，可查看它的数值、路线，以及为何被选中或未被选中。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>square</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Open list</source>
        <translation>优先队列</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Hide values</source>
        <translation>隐藏数值</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left search</source>
        <translation>左侧搜索</translation>
    </message>
    <message>
        <source>Right search</source>
        <translation>右侧搜索</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>扩展次数</translation>
    </message>
    <message>
        <source>Race results</source>
        <translation>对比结果</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>播放进度</translation>
    </message>
    <message>
        <source>open = {start}</source>
        <translation>优先队列 = {起点}</translation>
    </message>
    <message>
        <source>while open is not empty:</source>
        <translation>while 优先队列非空:</translation>
    </message>
    <message>
        <source>cur = pop lowest f; close cur</source>
        <translation>cur = f 最小者出队，标记已扩展</translation>
    </message>
    <message>
        <source>if cur is the target: return route</source>
        <translation>if cur 是目标: return 路线</translation>
    </message>
    <message>
        <source>if off the board or wall: skip</source>
        <translation>if 出界或是墙: 跳过</translation>
    </message>
    <message>
        <source>if n closed and g ≥ g[n]: skip</source>
        <translation>if n 已扩展且 g ≥ g[n]: 跳过</translation>
    </message>
    <message>
        <source>if n closed: skip</source>
        <translation>if n 已扩展: 跳过</translation>
    </message>
    <message>
        <source>if n open: skip</source>
        <translation>if n 在队中: 跳过</translation>
    </message>
    <message>
        <source>if n open and g ≥ g[n]: skip</source>
        <translation>if n 在队中且 g ≥ g[n]: 跳过</translation>
    </message>
    <message>
        <source>put n in open with f = %1</source>
        <translation>n 入队，f = %1</translation>
    </message>
    <message>
        <source>return unreachable</source>
        <translation>return 无法到达</translation>
    </message>
    <message>
        <source>Step through the neighbours</source>
        <translation>逐个查看邻格</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Still in force: %1</source>
        <translation>仍在使用：%1</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>并列规则</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>再次遇到时</translation>
    </message>
    <message>
        <source>Move cost</source>
        <translation>每步代价</translation>
    </message>
    <message>
        <source>Greedy: f = h</source>
        <translation>贪心：f = h</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加显示</translation>
    </message>
    <message>
        <source>Tutorial preset</source>
        <translation>常见题解预设</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认设置</translation>
    </message>
    <message>
        <source>Mask of captured pawns: %1</source>
        <translation>已吃兵的掩码：%1</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>Click a pawn to capture it.</source>
        <translation>点击一个兵即可吃掉它。</translation>
    </message>
    <message>
        <source>Alice takes the largest</source>
        <translation>Alice 取最大</translation>
    </message>
    <message>
        <source>Bob takes the smallest</source>
        <translation>Bob 取最小</translation>
    </message>
    <message>
        <source>Capture values</source>
        <translation>各吃法的价值</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>移动棋子</translation>
    </message>
    <message>
        <source>Paint walls</source>
        <translation>画墙</translation>
    </message>
    <message>
        <source>Place a piece</source>
        <translation>放置棋子</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than %2 characters.</source>
        <translation>“%1”超过了 %2 个字符。</translation>
    </message>
    <message>
        <source>A lesson needs a list of 1 to %1 slides.</source>
        <translation>一节课需要 1 到 %1 张幻灯片。</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>第 %1 张幻灯片：%2</translation>
    </message>
    <message>
        <source>The lesson is larger than the limit of %1 MiB. Remove some slides.</source>
        <translation>课程超过了 %1 MiB 的上限。请删除一些幻灯片。</translation>
    </message>
    <message>
        <source>Change search settings</source>
        <translation>更改搜索设置</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Any earlier file of that name is unchanged.</source>
        <translation>无法写入 %1：%2。同名的原有文件没有改动。</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Knightline lesson (*.lesson)</source>
        <translation>Knightline 课程 (*.lesson)</translation>
    </message>
    <message>
        <source>Add this view to my lesson</source>
        <translation>把当前视图加入我的课程</translation>
    </message>
    <message>
        <source>Edit this lesson…</source>
        <translation>编辑本课…</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Next step or slide</source>
        <translation>继续，或下一页</translation>
    </message>
    <message>
        <source>Previous step or slide</source>
        <translation>回退，或上一页</translation>
    </message>
    <message>
        <source>Predict the next step</source>
        <translation>预测练习</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>生成练习卷…</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>生成练习卷</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>That was the last slide.</source>
        <translation>这是最后一张幻灯片。</translation>
    </message>
    <message>
        <source>(no text yet)</source>
        <translation>（还没有文字）</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>加入当前视图</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>{moves}, {expanded} and {total} become the solver&apos;s numbers.</source>
        <translation>{moves}、{expanded} 和 {total} 会替换为求解器算出的数。</translation>
    </message>
    <message>
        <source>Show this slide</source>
        <translation>显示这一页</translation>
    </message>
    <message>
        <source>Use the current view</source>
        <translation>改用当前视图</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>There is nothing to predict here. It takes a solved position with a choice in it.</source>
        <translation>这里没有可预测的内容。需要一个已解出、且有选择余地的局面。</translation>
    </message>
    <message>
        <source>Alice moves, and wants the largest total. Click her best capture.</source>
        <translation>轮到 Alice，她要总步数最大。请点击她最该吃的兵。</translation>
    </message>
    <message>
        <source>Bob moves, and wants the smallest total. Click his best capture.</source>
        <translation>轮到 Bob，他要总步数最小。请点击他最该吃的兵。</translation>
    </message>
    <message>
        <source>Which square is expanded next? Click it.</source>
        <translation>下一个扩展的是哪一格？请点击它。</translation>
    </message>
    <message>
        <source>%1 has the lowest, %2.</source>
        <translation>%1 最小，%2。</translation>
    </message>
    <message>
        <source>%1 ties for the lowest f, %2. The tie-break takes %3, because %4.</source>
        <translation>%1 的 f 为 %2，并列最小。并列规则选 %3，因为%4。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 的 %2。</translation>
    </message>
    <message>
        <source>%1 is closed: it has been expanded already.</source>
        <translation>%1 已经扩展过，不在队中。</translation>
    </message>
    <message>
        <source>%1 is not open, so it cannot be chosen.</source>
        <translation>%1 不在优先队列中，不可能被选中。</translation>
    </message>
    <message>
        <source>So g = %1 and f = %2.</source>
        <translation>所以 g = %1，f = %2。</translation>
    </message>
    <message>
        <source>%1 is %2 away and leaves %3, which makes %4.</source>
        <translation>%1 在 %2之外，后续 %3 步，合计 %4。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or 4.24.</source>
        <translation>请输入数字，例如 3 或 4.24。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Question %1 · right so far: %2</source>
        <translation>第 %1 问 · 已答对 %2 问</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>答对：%1 / %2</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不对</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Trace A* by hand</source>
        <translation>手工推演 A*</translation>
    </message>
    <message>
        <source>Find Alice&apos;s best first capture</source>
        <translation>找出 Alice 最优的第一次吃子</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>Knightline worksheet, seed %1</source>
        <translation>Knightline 练习卷，随机种子 %1</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>姓名：______________________</translation>
    </message>
    <message>
        <source>knight on %1</source>
        <translation>马在 %1</translation>
    </message>
    <message>
        <source>target on %1</source>
        <translation>目标在 %1</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>次序</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Route: %1</source>
        <translation>路线：%1</translation>
    </message>
    <message>
        <source>first capture</source>
        <translation>第一次吃子</translation>
    </message>
    <message>
        <source>Alice&apos;s best is %1, for a total of %2.</source>
        <translation>Alice 的最优选择是 %1，总步数为 %2。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Solving was cancelled.</source>
        <translation>求解已取消。</translation>
    </message>
    <message>
        <source>Choose the Target tool and click a square to give the knight somewhere to go.</source>
        <translation>请选择“目标”工具并点击一个格子，告诉马要去哪里。</translation>
    </message>
    <message>
        <source>A game this large is solved when you let go.</source>
        <translation>这么大的对局会在松开鼠标后求解。</translation>
    </message>
    <message>
        <source>The table for %1 pawns needs %2 of memory.</source>
        <translation>%1 个兵的表需要 %2 内存。</translation>
    </message>
    <message>
        <source>it is the last pawn</source>
        <translation>这是最后一个兵</translation>
    </message>
    <message>
        <source>that gives away %1, as best play now totals %2 instead of %3</source>
        <translation>这让出了 %1，此后都走最优时总数为 %2，而不是 %3</translation>
    </message>
    <message>
        <source>The game ends after %1, the same as with perfect play.</source>
        <translation>对局共走 %1，与双方都走最优时相同。</translation>
    </message>
    <message>
        <source>The game ends after %1, which is %2 more than perfect play&apos;s %3.</source>
        <translation>对局共走 %1，比最优对局的 %3 步多 %2 步。</translation>
    </message>
    <message>
        <source>The game ends after %1, which is %2 fewer than perfect play&apos;s %3.</source>
        <translation>对局共走 %1，比最优对局的 %3 步少 %2 步。</translation>
    </message>
    <message>
        <source>There are no pawns, so the total is 0. Choose the Pawn tool and click to add some.</source>
        <translation>没有兵，总步数为 0。请选择“兵”工具，点击棋盘添加。</translation>
    </message>
    <message>
        <source>Alice and Bob take turns capturing pawns with the knight; she wants many moves in all, he wants few.</source>
        <translation>Alice 和 Bob 轮流用马吃兵；Alice 要让总步数最多，Bob 要让它最少。</translation>
    </message>
    <message>
        <source>%1 takes %2 on %3 in %4.</source>
        <translation>%1 用 %4吃掉 %3 的 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2 on %3 in %4: %5.</source>
        <translation>%1 用 %4吃掉 %3 的 %2：%5。</translation>
    </message>
    <message>
        <source>%1 to move: click a pawn.</source>
        <translation>轮到 %1：请点击一个兵。</translation>
    </message>
    <message>
        <source>Call %1: it must find how many moves are still to come from the start.</source>
        <translation>调用 %1：求从起点算起还要走多少步。</translation>
    </message>
    <message>
        <source>Call %1, to learn how many moves are still to come once %2 is taken.</source>
        <translation>调用 %1，求吃掉 %2 之后还要走多少步。</translation>
    </message>
    <message>
        <source>%1 returns 0, because every pawn is captured.</source>
        <translation>%1 返回 0，因为所有兵都已被吃掉。</translation>
    </message>
    <message>
        <source>In %1, taking %2 gives %3 + %4 = %5; Alice keeps the largest so far, %6.</source>
        <translation>在 %1 中，吃 %2 得 %3 + %4 = %5；Alice 保留目前的最大值 %6。</translation>
    </message>
    <message>
        <source>In %1, taking %2 gives %3 + %4 = %5; Bob keeps the smallest so far, %6.</source>
        <translation>在 %1 中，吃 %2 得 %3 + %4 = %5；Bob 保留目前的最小值 %6。</translation>
    </message>
    <message>
        <source>%1 returns the game&apos;s total, %2, after %3 calls.</source>
        <translation>经过 %3 次调用，%1 返回对局的总步数 %2。</translation>
    </message>
    <message>
        <source>%1 has tried every capture, so it stores %2 in the table and returns it.</source>
        <translation>%1 已试过所有吃法，于是把 %2 存入表中并返回。</translation>
    </message>
    <message>
        <source>%1 has tried every capture, so it returns %2.</source>
        <translation>%1 已试过所有吃法，于是返回 %2。</translation>
    </message>
    <message>
        <source>Step %1 goes astray: it expands %2 (%3), from where the route takes at least %4, though %5 would do.</source>
        <translation>第 %1 次扩展走偏了：它取出 %2（%3），经过那里至少要 %4，而其实 %5 步就够了。</translation>
    </message>
    <message>
        <source>Step %1: the target %2 comes first in the open list, so the search ends with a route of %3.</source>
        <translation>第 %1 次扩展：目标 %2 位于队首，搜索结束，找到的路线：%3。</translation>
    </message>
    <message>
        <source>Step %1: expand %2, the only open square, with %3.</source>
        <translation>第 %1 次扩展：取出队中唯一的格子 %2，其 %3。</translation>
    </message>
    <message>
        <source>Step %1: expand %2, because its %3 is the lowest of %4 open squares.</source>
        <translation>第 %1 次扩展：取出 %2，因为它的 %3 在队中的 %4 个格子里最小。</translation>
    </message>
    <message>
        <source>Step %1: expand %2, because its %3 ties for the lowest of %4 open squares, and %5.</source>
        <translation>第 %1 次扩展：取出 %2，因为它的 %3 在队中的 %4 个格子里并列最小，而且%5。</translation>
    </message>
    <message>
        <source>has finished after %1 expansions</source>
        <translation>已在扩展 %1 次后结束</translation>
    </message>
    <message>
        <source>expands %1, whose f = %2 is its lowest</source>
        <translation>取出 %1，其 f = %2 最小</translation>
    </message>
    <message>
        <source>Step %1: the left search %2; the right search %3.</source>
        <translation>第 %1 次扩展：左侧%2；右侧%3。</translation>
    </message>
    <message>
        <source>Move %1 of %2: the knight hops to %3, along the chain of parents that leads back from the target.</source>
        <translation>第 %1 / %2 步：马跳到 %3，沿的是从目标回溯父格得到的路线。</translation>
    </message>
    <message>
        <source>opened at step %1</source>
        <translation>第 %1 次扩展时入队</translation>
    </message>
    <message>
        <source>reopened at step %1</source>
        <translation>第 %1 次扩展时重新入队</translation>
    </message>
    <message>
        <source>improved at step %1</source>
        <translation>第 %1 次扩展时更新</translation>
    </message>
    <message>
        <source>closed at step %1</source>
        <translation>第 %1 次扩展时出队</translation>
    </message>
    <message>
        <source>Not chosen now: its f was %1, above the %2 of %3.</source>
        <translation>这次没选它：它的 f 是 %1，大于 %3 的 %2。</translation>
    </message>
    <message>
        <source>it was added later</source>
        <translation>它入队更晚</translation>
    </message>
    <message>
        <source>its g is larger</source>
        <translation>它的 g 更大</translation>
    </message>
    <message>
        <source>it was added earlier</source>
        <translation>它入队更早</translation>
    </message>
    <message>
        <source>this move lands off the board, so it is skipped.</source>
        <translation>这样走会落到棋盘之外，跳过。</translation>
    </message>
    <message>
        <source>%1 is a wall, so it is skipped.</source>
        <translation>%1 是墙，跳过。</translation>
    </message>
    <message>
        <source>%1 is closed with g = %2, so it is skipped.</source>
        <translation>%1 已扩展过，g = %2，无需更新。</translation>
    </message>
    <message>
        <source>%1 is open with g = %2, and %3 is no better.</source>
        <translation>%1 已在队中，g = %2，%3 并不更小，无需更新。</translation>
    </message>
    <message>
        <source>%1 is open with g = %2; %3 would be better, but this search never revisits.</source>
        <translation>%1 已在队中，g = %2；%3 更小，但这种搜索从不更新。</translation>
    </message>
    <message>
        <source>%1 is improved: its g falls from %2 to %3, so %4.</source>
        <translation>更新 %1：g 从 %2 降到 %3，于是 %4。</translation>
    </message>
    <message>
        <source>%1 is reopened: its g falls from %2 to %3, so %4.</source>
        <translation>%1 重新入队：g 从 %2 降到 %3，于是 %4。</translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with %2.</source>
        <translation>%1 是新格子，入队，%2。</translation>
    </message>
    <message>
        <source>The knight must get from %1 to %2; at the start only its own square is open.</source>
        <translation>马要从 %1 走到 %2；开始时优先队列中只有起点。</translation>
    </message>
    <message>
        <source>Step %1: the open list is empty, so %2 is unreachable.</source>
        <translation>扩展 %1 次后优先队列已空，所以 %2 无法到达。</translation>
    </message>
    <message>
        <source>Not chosen now: the search has not reached it, and only open squares can be chosen.</source>
        <translation>这次没选它：搜索还没到达它，而只有队中的格子才会被选中。</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Alice</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>True distance</source>
        <translation>真实距离</translation>
    </message>
    <message>
        <source>Estimate h</source>
        <translation>估计值 h</translation>
    </message>
    <message>
        <source>h − true distance</source>
        <translation>h − 真实距离</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>出界</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>no better</source>
        <translation>无需更新</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>不更新</translation>
    </message>
    <message>
        <source>improved</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>重新入队</translation>
    </message>
    <message>
        <source>new</source>
        <translation>入队</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>There is too little free memory.</source>
        <translation>可用内存不足。</translation>
    </message>
    <message>
        <source>if table has (pos, mask): return it</source>
        <translation>if table 中有 (pos, mask): return 该值</translation>
    </message>
    <message>
        <source>if mask is full: return 0</source>
        <translation>if mask 已满: return 0</translation>
    </message>
    <message>
        <source>for pawn i not in mask, d moves away:</source>
        <translation>for 不在 mask 中的兵 i，距离为 d:</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>调用：%1</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>命中：%1</translation>
    </message>
    <message>
        <source>Stored: %1</source>
        <translation>已存：%1</translation>
    </message>
    <message>
        <source>Cut-offs: %1</source>
        <translation>剪枝：%1</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>博弈树</translation>
    </message>
    <message>
        <source>Shift and an arrow key select a node, Enter opens or closes it.</source>
        <translation>Shift 加方向键选择节点，Enter 展开或收起。</translation>
    </message>
    <message>
        <source>end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Alice: max</source>
        <translation>Alice：取大</translation>
    </message>
    <message>
        <source>Bob: min</source>
        <translation>Bob：取小</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Table of values</source>
        <translation>值表</translation>
    </message>
    <message>
        <source>Open all</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>全部收起</translation>
    </message>
    <message>
        <source>%1! = %2 capture orders make %3 nodes, which fold into %4 states.</source>
        <translation>%1! = %2 种吃子顺序，构成 %3 个节点，合并后是 %4 个状态。</translation>
    </message>
    <message>
        <source>Stepping takes up to %1 pawns.</source>
        <translation>单步求值最多支持 %1 个兵。</translation>
    </message>
    <message>
        <source>Fold equal states</source>
        <translation>合并相同状态</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>求值方式</translation>
    </message>
    <message>
        <source>Explore the values</source>
        <translation>浏览各节点的值</translation>
    </message>
    <message>
        <source>Step: plain minimax</source>
        <translation>单步：朴素极小化极大</translation>
    </message>
    <message>
        <source>Step: memoised</source>
        <translation>单步：记忆化搜索</translation>
    </message>
    <message>
        <source>Step: alpha-beta</source>
        <translation>单步：α-β 剪枝</translation>
    </message>
    <message>
        <source>Click, drag</source>
        <translation>单击、拖动</translation>
    </message>
    <message>
        <source>Use the tool; move a piece</source>
        <translation>使用工具；移动棋子</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Remove; while presenting, draw a ring</source>
        <translation>移除；演示时画圈</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>While presenting, draw an arrow</source>
        <translation>演示时画箭头</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Middle drag, Ctrl+drag</source>
        <translation>中键拖动、Ctrl+拖动</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Move the board&apos;s cursor; with Ctrl, by ten</source>
        <translation>移动棋盘光标；加 Ctrl 每次十格</translation>
    </message>
    <message>
        <source>Enter, Delete</source>
        <translation>Enter、Delete</translation>
    </message>
    <message>
        <source>Click or remove at the cursor</source>
        <translation>在光标处点击或移除</translation>
    </message>
    <message>
        <source>Tab, Enter</source>
        <translation>Tab、Enter</translation>
    </message>
    <message>
        <source>Go to a control; press it</source>
        <translation>移到控件；按下它</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>播放(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>About Knightline</source>
        <translation>关于 Knightline</translation>
    </message>
    <message>
        <source>Knightline %1 teaches A* and minimax on a chessboard.
It is free software under the MIT licence.</source>
        <translation>Knightline %1 在棋盘上讲解 A* 和极小化极大算法。
它是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>Random position</source>
        <translation>随机局面</translation>
    </message>
    <message>
        <source>Random walls…</source>
        <translation>随机墙…</translation>
    </message>
    <message>
        <source>Random walls</source>
        <translation>随机墙</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Barrier with a gap</source>
        <translation>留有缺口的屏障</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>Winding corridors</source>
        <translation>蜿蜒走廊</translation>
    </message>
    <message>
        <source>Moat around the target</source>
        <translation>环绕目标的壕沟</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Other size…</source>
        <translation>其他大小…</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Stretch the position</source>
        <translation>按比例伸缩局面</translation>
    </message>
    <message>
        <source>Random game…</source>
        <translation>随机对局…</translation>
    </message>
    <message>
        <source>Random game</source>
        <translation>随机对局</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>兵数</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Heuristic lab</source>
        <translation>启发函数实验室</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>状态转移</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Next panel, or none</source>
        <translation>下一个面板，或不显示</translation>
    </message>
    <message>
        <source>Hide or reveal the answers</source>
        <translation>隐藏或揭晓答案</translation>
    </message>
    <message>
        <source>Square labels</source>
        <translation>格子标注</translation>
    </message>
    <message>
        <source>As in chess: c5</source>
        <translation>国际象棋式：c5</translation>
    </message>
    <message>
        <source>From 0: (2, 4)</source>
        <translation>从 0 起：(2, 4)</translation>
    </message>
    <message>
        <source>From 1: (3, 5)</source>
        <translation>从 1 起：(3, 5)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Jump to the step that expands the square under the pointer</source>
        <translation>跳到指针所在格的那次扩展</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>move %1 / %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>h − %1 × true distance</source>
        <translation>h − %1 × 真实距离</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续计算</translation>
    </message>
    <message>
        <source>An export is still running. Stop it and quit?</source>
        <translation>导出仍在进行。要停止导出并退出吗？</translation>
    </message>
    <message>
        <source>On this board, A* returns longer routes with it between some squares.</source>
        <translation>在这块棋盘上，A* 用它会在某些格子之间给出较长的路线。</translation>
    </message>
    <message>
        <source>This is the smallest board on which it goes wrong. Undo brings your position back.</source>
        <translation>这是它会出错的最小棋盘。撤销即可找回你的局面。</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>As good as tied: %1 has f = %2, and %3 has %4.</source>
        <translation>几乎并列：%1 的 f = %2，%3 的是 %4。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>The farthest pawn, %1, gives %2.</source>
        <translation>最远的兵 %1 能得到 %2。</translation>
    </message>
    <message>
        <source>that forces a total of %1, and no capture forces more</source>
        <translation>这能确保总数达到 %1，没有别的吃法能更多</translation>
    </message>
    <message>
        <source>that holds the total to %1, and no capture holds it lower</source>
        <translation>这能把总数限制在 %1，没有别的吃法能更少</translation>
    </message>
    <message>
        <source>Step %1: expand %2, because its f = %3 is just below the %4 of %5.</source>
        <translation>第 %1 次扩展：取出 %2，因为它的 f = %3，略小于 %5 的 %4。</translation>
    </message>
    <message>
        <source>Two fingers</source>
        <translation>双指</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>缩放和平移</translation>
    </message>
    <message>
        <source>Long press</source>
        <translation>长按</translation>
    </message>
    <message>
        <source>The same as a right click</source>
        <translation>相当于右键单击</translation>
    </message>
    <message>
        <source>The browser did not let the page use the clipboard.</source>
        <translation>浏览器不允许本页面使用剪贴板。</translation>
    </message>
    <message>
        <source>Copied. Open the link, or paste it into any Knightline.</source>
        <translation>已复制。可以打开这个链接，或把它粘贴到任何一个 Knightline 里。</translation>
    </message>
    <message>
        <source>The browser does not let a menu paste. Press %1 instead.</source>
        <translation>浏览器不允许从菜单粘贴。请改按 %1。</translation>
    </message>
    <message>
        <source>Follow a link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>The link cannot be opened. %1</source>
        <translation>无法打开链接。%1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Download as</source>
        <translation>下载为</translation>
    </message>
    <message>
        <source>This browser lets the page keep nothing, so your preferences and unsaved work will not survive a reload. Save your work before you leave.</source>
        <translation>这个浏览器不允许页面存储任何内容，刷新后偏好设置和未保存的内容都会丢失。离开前请先保存。</translation>
    </message>
    <message>
        <source>The browser&apos;s storage is full. Save your work before you leave.</source>
        <translation>浏览器的存储空间已满。离开前请先保存。</translation>
    </message>
    <message>
        <source>This position has too many walls for a link. Save it as a file instead.</source>
        <translation>这个局面的墙太多，链接里放不下。请改为保存成文件。</translation>
    </message>
    <message>
        <source>It is damaged, perhaps cut short when it was copied. Ask for it again.</source>
        <translation>链接已损坏，可能是复制时被截断了。请重新获取。</translation>
    </message>
    <message>
        <source>The page solves boards of up to %1×%1 squares. The desktop program solves this one.</source>
        <translation>网页版最多求解 %1×%1 格的棋盘。这个局面请用桌面版求解。</translation>
    </message>
    <message>
        <source>The page solves games of up to %1 pawns. The desktop program solves this one.</source>
        <translation>网页版最多求解 %1 个兵的博弈。这个局面请用桌面版求解。</translation>
    </message>
    <message>
        <source>It uses Qt %1, under the LGPL, and the other libraries and fonts whose notices follow.</source>
        <translation>它依照 LGPL 使用 Qt %1，还使用了其他库和字体，其许可声明见下。</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>许可声明</translation>
    </message>
    <message>
        <source>Wrote %1. Posthoc opens only names that end in .trace.json.</source>
        <translation>已写入 %1。Posthoc 只能打开以 .trace.json 结尾的文件。</translation>
    </message>
    <message>
        <source>%1 was opened here, and writing over it would lose what it holds. Choose another name.</source>
        <translation>%1 是在这里打开的文件，覆盖它会丢失其中的内容。请换一个文件名。</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 meanwhile. Replacing it would lose that change.</source>
        <translation>%1 在此期间已被另一个窗口或程序修改。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>无需更新</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>%1 stands for no number here, so it is shown as it is.</source>
        <translation>%1 在这里不对应任何数，将原样显示。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>(%1 more rows)</source>
        <translation>（还有 %1 行）</translation>
    </message>
    <message>
        <source>Copy the table as text</source>
        <translation>将表格复制为文本</translation>
    </message>
    <message>
        <source>Pan; when zoomed in, a plain drag does too</source>
        <translation>平移；放大后直接拖动也可以</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下方向键</translation>
    </message>
    <message>
        <source>Go through a list of queries</source>
        <translation>切换列表中的查询</translation>
    </message>
    <message>
        <source>No table is on show.</source>
        <translation>当前没有显示表格。</translation>
    </message>
    <message>
        <source>This step as a picture</source>
        <translation>当前画面（图片）</translation>
    </message>
    <message>
        <source>A link to this step</source>
        <translation>当前画面的链接</translation>
    </message>
    <message>
        <source>The table as text</source>
        <translation>表格（文本）</translation>
    </message>
    <message>
        <source>As KamaCoder input</source>
        <translation>卡码网格式的输入</translation>
    </message>
    <message>
        <source>As LeetCode input</source>
        <translation>力扣格式的输入</translation>
    </message>
    <message>
        <source>This step as a picture…</source>
        <translation>当前画面（图片）…</translation>
    </message>
    <message>
        <source>An animation…</source>
        <translation>动画…</translation>
    </message>
    <message>
        <source>A Posthoc trace…</source>
        <translation>Posthoc 轨迹…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Open a sample</source>
        <translation>打开样例</translation>
    </message>
    <message>
        <source>Query %1 of %2: %3, answer %4</source>
        <translation>第 %1 / %2 条查询：%3，答案 %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>第%1个</translation>
    </message>
    <message>
        <source>Whole line</source>
        <translation>完整过程</translation>
    </message>
    <message>
        <source>Show the whole line</source>
        <translation>显示完整的对局过程</translation>
    </message>
    <message>
        <source>LeetCode 3283</source>
        <translation>力扣 3283</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>对局过程</translation>
    </message>
    <message>
        <source>the way here</source>
        <translation>到当前节点的路径</translation>
    </message>
    <message>
        <source>the best line</source>
        <translation>最优走法</translation>
    </message>
    <message>
        <source>table hit</source>
        <translation>查表命中</translation>
    </message>
    <message>
        <source>so far + distance + rest = total</source>
        <translation>已走 + 距离 + 后续 = 总数</translation>
    </message>
    <message>
        <source>★ best</source>
        <translation>★ 最优</translation>
    </message>
    <message>
        <source>#1 is the first capture</source>
        <translation>“第1个”是最先吃的兵</translation>
    </message>
    <message>
        <source>It goes next: no open square has an f below its %1.</source>
        <translation>下一个就是它：优先队列中没有比 %1 更小的 f。</translation>
    </message>
    <message>
        <source>It waits: its f = %1 is above the %2 of %3.</source>
        <translation>它还要等：它的 f = %1，大于 %3 的 %2。</translation>
    </message>
    <message>
        <source>It waits: %1 also has f = %2, and %3.</source>
        <translation>它还要等：%1 与它并列，f 也是 %2，而且%3。</translation>
    </message>
    <message>
        <source>It is the one chosen now: no open square had an f below its %1.</source>
        <translation>它正是这次出队的格子：优先队列中没有比 %1 更小的 f。</translation>
    </message>
    <message>
        <source>Not chosen now: it was expanded earlier, with f = %1.</source>
        <translation>这次没选它：它早已扩展过，当时 f = %1。</translation>
    </message>
    <message>
        <source>%1 has just given it %2.</source>
        <translation>%1 刚刚为它算出 %2。</translation>
    </message>
    <message>
        <source>Not chosen now: %1 also has f = %2, and %3.</source>
        <translation>这次没选它：%1 与它并列，f 也是 %2，而且%3。</translation>
    </message>
    <message>
        <source>Whole moves: %1</source>
        <translation>取整的步数下界：%1</translation>
    </message>
    <message>
        <source>Manhattan distance: %1</source>
        <translation>曼哈顿距离：%1</translation>
    </message>
    <message>
        <source>Euclidean distance: %1</source>
        <translation>欧几里得距离：%1</translation>
    </message>
    <message>
        <source>Chebyshev distance: %1</source>
        <translation>切比雪夫距离：%1</translation>
    </message>
    <message>
        <source>Choose a heuristic, or type a formula over dx and dy, or x1, y1, x2 and y2, with min, max, abs, sqrt, pow, floor and ceil.</source>
        <translation>选择启发函数，或输入公式：变量可用 dx、dy 或 x1、y1、x2、y2，函数可用 min、max、abs、sqrt、pow、floor、ceil。</translation>
    </message>
    <message>
        <source>Peak open list</source>
        <translation>优先队列峰值</translation>
    </message>
    <message>
        <source>overlooked</source>
        <translation>本应扩展</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by g, by f, or by state</source>
        <translation>按 g、按 f 或按状态着色</translation>
    </message>
    <message>
        <source>KamaCoder 127</source>
        <translation>卡码网 127</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>low to high</source>
        <translation>由小到大</translation>
    </message>
    <message>
        <source>%1 expanded</source>
        <translation>扩展 %1 次</translation>
    </message>
    <message>
        <source>Open or closed</source>
        <translation>在队中或已扩展</translation>
    </message>
    <message>
        <source>g, for rings</source>
        <translation>g（显示层次）</translation>
    </message>
    <message>
        <source>f, for contours</source>
        <translation>f（显示等值线）</translation>
    </message>
    <message>
        <source>already closed</source>
        <translation>已扩展过</translation>
    </message>
    <message>
        <source>zero = 0</source>
        <translation>不作估计：0</translation>
    </message>
    <message>
        <source>knight = exact without walls</source>
        <translation>无墙时的精确距离</translation>
    </message>
    <message>
        <source>larger g first</source>
        <translation>g 大者优先</translation>
    </message>
    <message>
        <source>oldest first</source>
        <translation>先入队者优先</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>后入队者优先</translation>
    </message>
    <message>
        <source>improves open squares</source>
        <translation>更新队中的格子</translation>
    </message>
    <message>
        <source>reopens closed squares</source>
        <translation>已扩展的也重新入队</translation>
    </message>
    <message>
        <source>never revisits</source>
        <translation>从不更新</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>显示棋盘</translation>
    </message>
    <message>
        <source>Show the panels</source>
        <translation>显示面板</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Hills…</source>
        <translation>丘陵…</translation>
    </message>
    <message>
        <source>Swamps…</source>
        <translation>沼泽…</translation>
    </message>
    <message>
        <source>River with a ford…</source>
        <translation>带浅滩的河…</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>绘制地形</translation>
    </message>
    <message>
        <source>Remove all terrain</source>
        <translation>清除全部地形</translation>
    </message>
    <message>
        <source>Change the piece</source>
        <translation>更换棋子</translation>
    </message>
    <message>
        <source>Leaper</source>
        <translation>跳跃棋子</translation>
    </message>
    <message>
        <source>Squares along one axis</source>
        <translation>沿一个方向跳的格数</translation>
    </message>
    <message>
        <source>Squares along the other</source>
        <translation>沿另一方向跳的格数</translation>
    </message>
    <message>
        <source>Another leaper…</source>
        <translation>其他跳跃棋子…</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Paint terrain that costs %1</source>
        <translation>绘制代价为 %1 的地形</translation>
    </message>
    <message>
        <source>KamaCoder&apos;s input needs a knight, a target, no walls or terrain, and both pieces within 1000×1000.</source>
        <translation>卡码网的输入要求棋子是马、有目标、没有墙和地形，且两者都在 1000×1000 之内。</translation>
    </message>
    <message>
        <source>Or open the map first, and then this file.</source>
        <translation>也可以先打开地图，再打开这个文件。</translation>
    </message>
    <message>
        <source>found</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>true</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Wrong with these settings: %1 of %2.</source>
        <translation>当前设置答错：%1 条，共 %2 条。</translation>
    </message>
    <message>
        <source>Expansions in all: %1.</source>
        <translation>总扩展次数：%1。</translation>
    </message>
    <message>
        <source>No answer: %1.</source>
        <translation>没有答案：%1 条。</translation>
    </message>
    <message>
        <source>Step %1 goes astray: it expands %2 (%3), from where the route costs at least %4, though %5 would do.</source>
        <translation>第 %1 次扩展走偏了：扩展的是 %2（%3），经过它的路线代价至少为 %4，而 %5 就够了。</translation>
    </message>
    <message>
        <source>A tie decided it: %1 is on a best route and has the same f, but %2 goes first, as %3.</source>
        <translation>这是并列造成的：%1 在最优路线上且 f 相同，但 %2 先出队，因为%3。</translation>
    </message>
    <message>
        <source>%1 is on a best route, but waits with %2.</source>
        <translation>%1 在最优路线上，却带着 %2 在队中等待。</translation>
    </message>
    <message>
        <source>Step %1: expanding %2 finds a cheaper way to %3, which was closed: its g falls from %4 to %5, and it is opened again.</source>
        <translation>第 %1 次扩展：从 %2 找到了通往已扩展格 %3 的更优走法，它的 g 从 %4 降到 %5，于是重新入队。</translation>
    </message>
    <message>
        <source>expands %1, within its bound of %2</source>
        <translation>扩展 %1，未超过阈值 %2</translation>
    </message>
    <message>
        <source>Move %1 of %2: to %3, which costs %4; that makes %5 so far.</source>
        <translation>第 %1 步（共 %2 步）：走到 %3，代价 %4；累计 %5。</translation>
    </message>
    <message>
        <source>Move %1 of %2: to %3, along the chain of parents.</source>
        <translation>第 %1 步（共 %2 步）：沿父节点链走到 %3。</translation>
    </message>
    <message>
        <source>The route to %1 has %2, but the dashed one costs only %3.</source>
        <translation>到 %1 的路线：%2；而虚线路线的代价只有 %3。</translation>
    </message>
    <message>
        <source>The route to %1 has %2, and none is cheaper.</source>
        <translation>到 %1 的路线：%2；没有代价更小的了。</translation>
    </message>
    <message>
        <source>%1 is reached in %2, but that is not the shortest: the dashed route takes %3.</source>
        <translation>用 %2到达 %1，但这不是最短的：虚线路线只要 %3 步。</translation>
    </message>
    <message>
        <source>%1 is reached in %2, and no route is shorter.</source>
        <translation>用 %2到达 %1，没有更短的路线。</translation>
    </message>
    <message>
        <source>Two searches grow towards each other, one from %1 and one from %2.</source>
        <translation>两个搜索相向而行，一个从 %1 出发，一个从 %2 出发。</translation>
    </message>
    <message>
        <source>IDA* goes depth first from %1 to %2, and turns back where f is above a bound. The first bound is the start&apos;s f, %3.</source>
        <translation>IDA* 从 %1 向 %2 做深度优先搜索，f 超过阈值就回溯。第一个阈值是起点的 f，即 %3。</translation>
    </message>
    <message>
        <source>The piece must get from %1 to %2; at the start only its own square is open.</source>
        <translation>棋子要从 %1 走到 %2；开始时队中只有它所在的格子。</translation>
    </message>
    <message>
        <source>%1 has %2, within the bound, so it will be searched.</source>
        <translation>%1 的 %2，未超过阈值，稍后搜索它。</translation>
    </message>
    <message>
        <source>the step to %1 would cut a wall&apos;s corner, so it is skipped.</source>
        <translation>走到 %1 会擦过墙角，跳过。</translation>
    </message>
    <message>
        <source>%1 is on the path already, so it is skipped.</source>
        <translation>%1 已在当前路径上，跳过。</translation>
    </message>
    <message>
        <source>%1 has %2, above the bound of %3, so it is cut off.</source>
        <translation>%1 的 %2，超过阈值 %3，剪枝。</translation>
    </message>
    <message>
        <source>Step %1: this round cut nothing off, so every path has been tried, and %2 is unreachable.</source>
        <translation>第 %1 次扩展：本轮没有剪枝，所有路线都已试过，%2 不可达。</translation>
    </message>
    <message>
        <source>Step %1: one front has no open square left, and the two never met, so %2 is unreachable.</source>
        <translation>第 %1 次扩展：一侧的队列已空，两侧从未相遇，%2 不可达。</translation>
    </message>
    <message>
        <source>Both searches have finished: the left route has %1; the right one %2.</source>
        <translation>两个搜索都已结束：左边的路线为 %1；右边为 %2。</translation>
    </message>
    <message>
        <source>Step %1, neighbour %2 of %3: %4</source>
        <translation>第 %1 次扩展，第 %2 个邻居（共 %3 个）：%4</translation>
    </message>
    <message>
        <source>the move&apos;s cost</source>
        <translation>这一步的代价</translation>
    </message>
    <message>
        <source>for each neighbour n of cur:</source>
        <translation>对 cur 的每个邻居 n：</translation>
    </message>
    <message>
        <source>F = {start}; B = {target}; best = ∞</source>
        <translation>F = {起点}；B = {目标}；best = ∞</translation>
    </message>
    <message>
        <source>while low(F) + low(B) &lt; best:</source>
        <translation>当 min(F) + min(B) &lt; best：</translation>
    </message>
    <message>
        <source>cur = pop lowest g of F and B</source>
        <translation>cur = F、B 中 g 最小者出队</translation>
    </message>
    <message>
        <source>if this front has n as cheaply: skip</source>
        <translation>若本侧的 g[n] ≤ g：跳过</translation>
    </message>
    <message>
        <source>put n in this front, with g</source>
        <translation>n 以 g 加入本侧队列</translation>
    </message>
    <message>
        <source>if the other front has n:</source>
        <translation>若另一侧已到过 n：</translation>
    </message>
    <message>
        <source>return the best route</source>
        <translation>返回最优路线</translation>
    </message>
    <message>
        <source>bound = f of the start</source>
        <translation>阈值 = 起点的 f</translation>
    </message>
    <message>
        <source>until search(start) finds the target:</source>
        <translation>直到 search(起点) 找到目标：</translation>
    </message>
    <message>
        <source>bound = lowest f that was cut off</source>
        <translation>阈值 = 被剪枝的最小 f</translation>
    </message>
    <message>
        <source>if n is on the path: skip</source>
        <translation>若 n 在当前路径上：跳过</translation>
    </message>
    <message>
        <source>if n&apos;s %1 &gt; bound: cut off</source>
        <translation>若 n 的 %1 &gt; 阈值：剪枝</translation>
    </message>
    <message>
        <source>Step %1: the start&apos;s front expands %2, whose g = %3 is the lowest.</source>
        <translation>第 %1 次扩展：起点一侧扩展 %2，它的 g = %3 最小。</translation>
    </message>
    <message>
        <source>Step %1: the target&apos;s front expands %2, whose g = %3 is the lowest.</source>
        <translation>第 %1 次扩展：目标一侧扩展 %2，它的 g = %3 最小。</translation>
    </message>
    <message>
        <source>One front has nothing left, so the route of %1 is the best.</source>
        <translation>一侧的队列已空，所以代价为 %1 的路线就是最优的。</translation>
    </message>
    <message>
        <source>Step %1: the search stops. Any other route costs at least the fronts&apos; lowest g, %2, which does not beat %3.</source>
        <translation>第 %1 次扩展后停止。其他路线的代价至少是两侧最小的 g 之和 %2，不会小于 %3。</translation>
    </message>
    <message>
        <source>Step %1: the fronts meet on %2, with a route of %3. It goes on, as their lowest g, %4, may yet give a better one.</source>
        <translation>第 %1 次扩展：两侧在 %2 相遇，得到代价为 %3 的路线。还不能停：两侧最小的 g 为 %4，可能有更优的。</translation>
    </message>
    <message>
        <source>%1 is still below the best route, %2.</source>
        <translation>%1 仍小于目前最优的 %2。</translation>
    </message>
    <message>
        <source>Step %1: round %2 reaches the target %3, with a route of %4. Repeated expansions: %5.</source>
        <translation>第 %1 次扩展：第 %2 轮到达目标 %3，路线为 %4。重复扩展 %5 次。</translation>
    </message>
    <message>
        <source>Step %1: round %2 starts again from %3. The bound rises from %4 to %5, the lowest f that was cut off.</source>
        <translation>第 %1 次扩展：第 %2 轮从 %3 重新开始。阈值从 %4 升到 %5，即被剪枝的最小 f。</translation>
    </message>
    <message>
        <source>Step %1: back to %2, and on to %3, whose %4 is within the bound of %5.</source>
        <translation>第 %1 次扩展：回溯到 %2，再走到 %3，它的 %4，未超过阈值 %5。</translation>
    </message>
    <message>
        <source>Step %1: expand %2, whose %3 is within the bound of %4.</source>
        <translation>第 %1 次扩展：扩展 %2，它的 %3，未超过阈值 %4。</translation>
    </message>
    <message>
        <source>That is repeat no. %1.</source>
        <translation>这是第 %1 次重复。</translation>
    </message>
    <message>
        <source>Round %1 · bound %2 · repeats: %3 of %4</source>
        <translation>第 %1 轮 · 阈值 %2 · %4 次中重复 %3 次</translation>
    </message>
    <message>
        <source>Best route so far: %1</source>
        <translation>目前最优的路线：%1</translation>
    </message>
    <message>
        <source>The fronts have not met yet.</source>
        <translation>两侧尚未相遇。</translation>
    </message>
    <message>
        <source>h is not 0 on the target, though it falls by no more than any move costs.</source>
        <translation>h 在目标不为 0，不过每一步的降幅都不超过这一步的代价。</translation>
    </message>
    <message>
        <source>From %1 to %2, h falls from %3 to %4, but the move costs only %5.</source>
        <translation>从 %1 到 %2，h 从 %3 降到 %4，而这一步的代价只有 %5。</translation>
    </message>
    <message>
        <source>That is with the target on %1.</source>
        <translation>这是目标在 %1 时的情形。</translation>
    </message>
    <message>
        <source>So A* can close a square too early, and must reopen it.</source>
        <translation>因此 A* 可能过早扩展某一格，之后只好让它重新入队。</translation>
    </message>
    <message>
        <source>No small board was found on which A* must reopen a square.</source>
        <translation>在小棋盘上没有找到需要重新入队的局面。</translation>
    </message>
    <message>
        <source>The search now reopens closed squares. Undo brings your position back.</source>
        <translation>现在已扩展的格子可以重新入队。撤销即可恢复你的局面。</translation>
    </message>
    <message>
        <source>Show a reopening</source>
        <translation>演示重新入队</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>No open list, only this path:</source>
        <translation>没有优先队列，只有这条路线：</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>IDA* takes the first untried neighbour within the bound, clockwise, of the deepest square that has one.</source>
        <translation>IDA* 从最深的格子起，按顺时针取第一个未试过且未超过阈值的邻居。</translation>
    </message>
    <message>
        <source>%1 is expanded next; its g is %2, and the move costs %3. Its neighbour %4 has h = %5. What are that neighbour&apos;s g and f afterwards?</source>
        <translation>下一个扩展 %1，它的 g 是 %2，这一步的代价是 %3。它的邻居 %4 的 h = %5。扩展之后，这个邻居的 g 和 f 是多少？</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>左：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>右：%1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>within the bound</source>
        <translation>未超阈值</translation>
    </message>
    <message>
        <source>h: %1 → %2, cost %3</source>
        <translation>h：%1 → %2，代价 %3</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最优 %1</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>BFS: f = moves</source>
        <translation>BFS：f = 步数</translation>
    </message>
    <message>
        <source>This round has not entered it: it enters only squares with f up to %1, depth first.</source>
        <translation>本轮还没有进入它：本轮按深度优先，只进入 f 不超过 %1 的格子。</translation>
    </message>
    <message>
        <source>It is on the current path. Times expanded so far: %1.</source>
        <translation>它在当前路径上。至今已扩展 %1 次。</translation>
    </message>
    <message>
        <source>The search has backed out of it, and forgotten it. Times expanded so far: %1.</source>
        <translation>搜索已从它回溯，并且不再记得它。至今已扩展 %1 次。</translation>
    </message>
    <message>
        <source>From the start: g = %1, %2.</source>
        <translation>起点一侧：g = %1，%2。</translation>
    </message>
    <message>
        <source>From the target: g = %1, %2.</source>
        <translation>目标一侧：g = %1，%2。</translation>
    </message>
    <message>
        <source>A wall: the piece jumps over it, but never lands on it.</source>
        <translation>墙：棋子可以越过它，但不能落在上面。</translation>
    </message>
    <message>
        <source>A wall: the piece must go round it.</source>
        <translation>墙：棋子必须绕开它。</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>代价是多少？</translation>
    </message>
    <message>
        <source>The cheapest route.</source>
        <translation>代价最小的路线。</translation>
    </message>
    <message>
        <source>on the path</source>
        <translation>在路径上</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>已试过</translation>
    </message>
    <message>
        <source>from the target</source>
        <translation>目标一侧</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>cost to enter</source>
        <translation>进入的代价</translation>
    </message>
    <message>
        <source>cheapest</source>
        <translation>代价最小</translation>
    </message>
    <message>
        <source>f in bold, %1 below</source>
        <translation>粗体为 f，下方为 %1</translation>
    </message>
    <message>
        <source>Bidirectional Dijkstra</source>
        <translation>双向 Dijkstra</translation>
    </message>
    <message>
        <source>cuts a corner</source>
        <translation>擦过墙角</translation>
    </message>
    <message>
        <source>manhattan = %1</source>
        <translation>按步长折算的曼哈顿距离：%1</translation>
    </message>
    <message>
        <source>chebyshev = %1</source>
        <translation>按步长折算的切比雪夫距离：%1</translation>
    </message>
    <message>
        <source>euclidean = %1</source>
        <translation>按步长折算的欧氏距离：%1</translation>
    </message>
    <message>
        <source>octile = %1</source>
        <translation>对角距离：%1</translation>
    </message>
    <message>
        <source>knight = the best bound known</source>
        <translation>已知最紧的下界</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>cost %1, in %2</source>
        <translation>代价 %1，共 %2</translation>
    </message>
    <message>
        <source>Not the cheapest, which costs %1.</source>
        <translation>不是最优：最小代价为 %1。</translation>
    </message>
    <message>
        <source>This route costs %1× the best. Without revisits there is no bound.</source>
        <translation>这条路线的代价是最优的 %1 倍。不更新已入队的格子时没有上界。</translation>
    </message>
    <message>
        <source>This route costs %1× the best; the bound is %2×.</source>
        <translation>这条路线的代价是最优的 %1 倍；上界是 %2 倍。</translation>
    </message>
    <message>
        <source>This route costs %1× the best; the bound is %2× if h is consistent.</source>
        <translation>这条路线的代价是最优的 %1 倍；若 h 一致，上界是 %2 倍。</translation>
    </message>
    <message>
        <source>4-neighbour grid</source>
        <translation>四连通网格</translation>
    </message>
    <message>
        <source>8-neighbour grid</source>
        <translation>八连通网格</translation>
    </message>
    <message>
        <source>Leaper %1,%2</source>
        <translation>跳跃棋子 %1,%2</translation>
    </message>
    <message>
        <source>Paint squares: a move onto one costs this many times as much.</source>
        <translation>涂画格子：走进这样的格子，代价乘以所选的数。</translation>
    </message>
    <message>
        <source>Board size, walls, terrain and piece</source>
        <translation>棋盘大小、墙、地形和棋子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>代码的语言</translation>
    </message>
    <message>
        <source>There is real code for A*, the memoised recursion and the table.</source>
        <translation>A*、记忆化搜索和递推有真实代码。</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .svg or .pdf.</source>
        <translation>%1：文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The board alone…</source>
        <translation>只要棋盘…</translation>
    </message>
    <message>
        <source>Table hit: %1 returns %2 at once, as another order of captures reached this state before. Calls saved: %3.</source>
        <translation>查表命中：%1 直接返回 %2，因为另一种吃兵顺序已到过这个状态。省下 %3 次调用。</translation>
    </message>
    <message>
        <source>With every pawn captured, no moves are left: the last row is all 0. Every other cell reads only rows below its own.</source>
        <translation>兵全被吃掉后不用再走，所以最后一行全是 0。其余每一格都只读它下面的行。</translation>
    </message>
    <message>
        <source>Reading back: %1 is %2 + %3, so %4 takes %5.</source>
        <translation>倒推：%1 等于 %2 + %3，所以 %4 吃 %5。</translation>
    </message>
    <message>
        <source>Reading back: %1 is %2 + %3, so %4 takes %5, and the best line is complete.</source>
        <translation>倒推：%1 等于 %2 + %3，所以 %4 吃 %5，最优对局到此完整。</translation>
    </message>
    <message>
        <source>%1 of %2 sums</source>
        <translation>%2 个和的 %1</translation>
    </message>
    <message>
        <source>%1: that is the game&apos;s total.</source>
        <translation>%1，这就是整局的总步数。</translation>
    </message>
    <message>
        <source>%1. Bits set: %2, so %3 moves.</source>
        <translation>%1。有 %2 位是 1，轮到 %3。</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>take</source>
        <translation>吃</translation>
    </message>
    <message>
        <source>distance + cell</source>
        <translation>距离 + 表中的值</translation>
    </message>
    <message>
        <source>dp[full mask][every pos] = 0</source>
        <translation>dp[全 1][每个 pos] = 0</translation>
    </message>
    <message>
        <source>for mask from full − 1 down to 0:</source>
        <translation>mask 从 全 1 − 1 递减到 0：</translation>
    </message>
    <message>
        <source>for pos in mask, or the start if 0:</source>
        <translation>对 mask 中每个 pos（为 0 时是起点）：</translation>
    </message>
    <message>
        <source>pick = max if its bits are even, else min</source>
        <translation>pick = 1 的个数为偶数 ? max : min</translation>
    </message>
    <message>
        <source>best = −∞ for max, +∞ for min</source>
        <translation>best = max 取 −∞，min 取 +∞</translation>
    </message>
    <message>
        <source>return dp[0][start]</source>
        <translation>返回 dp[0][起点]</translation>
    </message>
    <message>
        <source>Order of filling</source>
        <translation>填表顺序</translation>
    </message>
    <message>
        <source>Fill bottom-up</source>
        <translation>自底向上递推</translation>
    </message>
    <message>
        <source>Fill as the recursion returns</source>
        <translation>按记忆化搜索的顺序</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>DP 表</translation>
    </message>
    <message>
        <source>written now</source>
        <translation>正在写</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Cells written: %1 of %2</source>
        <translation>已填 %1 格，共 %2 格</translation>
    </message>
    <message>
        <source>No game reaches that cell: the knight stands where it last captured, so that pawn&apos;s bit is always set.</source>
        <translation>任何对局都到不了这一格：马站在刚吃掉的兵上，所以那个兵的位一定是 1。</translation>
    </message>
    <message>
        <source>Masks run down each strip; stronger is more moves.</source>
        <translation>每一条里 mask 自上而下递增；颜色越深，步数越多。</translation>
    </message>
    <message>
        <source>Give either &apos;text&apos; or &apos;markdown&apos;, not both.</source>
        <translation>“text”和“markdown”只能给一个。</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>运行到结束</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>不显示棋盘</translation>
    </message>
    <message>
        <source>This slide does not fit the screen. Shorten it, or split it.</source>
        <translation>这一页在屏幕上放不下。请删减，或拆成两页。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>如果改一改呢？</translation>
    </message>
    <message>
        <source>The slide has been changed, so its words are set aside. Z restores it.</source>
        <translation>这一页已被改动，文字暂时收起。按 Z 还原。</translation>
    </message>
    <message>
        <source>Restore the slide</source>
        <translation>还原这一页</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>These slides do not fit their pages: %1.</source>
        <translation>这些页放不下：%1。</translation>
    </message>
    <message>
        <source>This step with its panel…</source>
        <translation>当前一步连同面板…</translation>
    </message>
    <message>
        <source>This lesson as PDF slides…</source>
        <translation>本课的 PDF 幻灯片…</translation>
    </message>
    <message>
        <source>%1:%2 so far</source>
        <translation>已讲 %1:%2</translation>
    </message>
    <message>
        <source>The screen is blank. Any click of the clicker brings it back.</source>
        <translation>屏幕已黑。按一下翻页笔即可恢复。</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>这一页没有备注。</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>这是最后一页。</translation>
    </message>
    <message>
        <source>Paste what it printed here.</source>
        <translation>把程序的输出粘贴到这里。</translation>
    </message>
    <message>
        <source>your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Paste code</source>
        <translation>粘贴代码</translation>
    </message>
    <message>
        <source>Copy the tests</source>
        <translation>复制测试数据</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Check (F9)</source>
        <translation>检查 (F9)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>A* steps</source>
        <translation>A* 扩展过程</translation>
    </message>
    <message>
        <source>Show a failing case</source>
        <translation>显示反例</translation>
    </message>
    <message>
        <source>Copied. Give it to your program as its input.</source>
        <translation>已复制。把它作为你的程序的输入。</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>With this mistake: %1</source>
        <translation>错误做法：%1</translation>
    </message>
    <message>
        <source>Race the two</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Show yours</source>
        <translation>看你的走法</translation>
    </message>
    <message>
        <source>Show right</source>
        <translation>看正确走法</translation>
    </message>
    <message>
        <source>Copy input</source>
        <translation>复制输入</translation>
    </message>
    <message>
        <source>The class&apos;s results</source>
        <translation>全班的结果</translation>
    </message>
    <message>
        <source>Or paste what your A* printed: an expanded square a line, perhaps with g= and f=.</source>
        <translation>也可以粘贴你的 A* 的输出：每行一个被扩展的格子，可带 g= 和 f=。</translation>
    </message>
    <message>
        <source>Steps are checked on the board of the shortest path.</source>
        <translation>扩展过程要在“最短路径”的棋盘上检查。</translation>
    </message>
    <message>
        <source>Step %1 is not legal</source>
        <translation>第 %1 次扩展不合法</translation>
    </message>
    <message>
        <source>Every step is legal</source>
        <translation>每次扩展都合法</translation>
    </message>
    <message>
        <source>Any order among equal f is right.</source>
        <translation>f 并列时，先扩展哪个都对。</translation>
    </message>
    <message>
        <source>Judged as %1, with the start at %2.</source>
        <translation>评判标准：%1；起点是 %2。</translation>
    </message>
    <message>
        <source>Click steps</source>
        <translation>点击格子</translation>
    </message>
    <message>
        <source>This exercise takes 2 to %1 pawns.</source>
        <translation>这种练习需要 2 到 %1 个兵。</translation>
    </message>
    <message>
        <source>Alice and Bob share the knight and take turns, Alice first. A turn picks any remaining pawn and captures it by a shortest route; other pawns neither block the way nor are captured on it. Alice wants the total number of moves to be as large as possible, Bob as small.</source>
        <translation>Alice 和 Bob 共用一匹马，轮流行动，Alice 先手。每回合任选一个剩下的兵，沿最短路线吃掉它；其他兵既不挡路，途中也不会被吃。Alice 希望总步数尽量大，Bob 希望尽量小。</translation>
    </message>
    <message>
        <source>Fill in the distances. Then work out, for each first capture, the moves of the rest of the game under best play, and the total.</source>
        <translation>填写距离。再对每一种首次吃子，求出双方最优时其余的步数和总步数。</translation>
    </message>
    <message>
        <source>%1 on %2: %3 = %4</source>
        <translation>%1 在 %2：%3 = %4</translation>
    </message>
    <message>
        <source>dp[mask][pos] is the number of moves still to come, when the pawns of the mask are gone and the knight is on pos. P0 is the mask&apos;s last bit. With every pawn gone it is 0.

Fill in the other cells: for each pawn i that is left, add its distance to dp[mask | 1&lt;&lt;i][i].</source>
        <translation>dp[mask][pos] 表示 mask 中的兵已被吃掉、马在 pos 时，还要走的步数。P0 是 mask 的最低位。兵全被吃掉时它为 0。

填写其余各格：对每个剩下的兵 i，把到它的距离加上 dp[mask | 1&lt;&lt;i][i]。</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>whose turn</source>
        <translation>轮到谁</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>演算过程</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The total is %1, and a best line is %2.</source>
        <translation>总步数是 %1，一种最优对局是 %2。</translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <translation>%1，共 %2 步</translation>
    </message>
    <message>
        <source>Fill in the table</source>
        <translation>填写 dp 表</translation>
    </message>
    <message>
        <source>Alice moves first and takes the maximum. Bob takes the minimum, when an odd number of pawns is gone.</source>
        <translation>Alice 先手，取最大值。已被吃的兵为奇数个时轮到 Bob，取最小值。</translation>
    </message>
    <message>
        <source>Turns swapped</source>
        <translation>先后手颠倒</translation>
    </message>
    <message>
        <source>Turn by the pawns left</source>
        <translation>按剩余的兵判断轮次</translation>
    </message>
    <message>
        <source>Both maximise</source>
        <translation>双方都取最大</translation>
    </message>
    <message>
        <source>Both minimise</source>
        <translation>双方都取最小</translation>
    </message>
    <message>
        <source>Greedy choice</source>
        <translation>贪心选择</translation>
    </message>
    <message>
        <source>Memo without the position</source>
        <translation>记忆化漏了位置</translation>
    </message>
    <message>
        <source>Pawns block the way</source>
        <translation>把兵当成障碍</translation>
    </message>
    <message>
        <source>Edges ignored</source>
        <translation>忽略了边界</translation>
    </message>
    <message>
        <source>Counted from 0</source>
        <translation>坐标从 0 算起</translation>
    </message>
    <message>
        <source>Squares counted, not moves</source>
        <translation>数了格子而不是步数</translation>
    </message>
    <message>
        <source>The heuristic overestimates</source>
        <translation>启发函数高估了</translation>
    </message>
    <message>
        <source>Marked when pushed</source>
        <translation>入队时就标记</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>It is neither a .py, .cpp, .c, .java or .js file, nor an executable.</source>
        <translation>它既不是 .py、.cpp、.c、.java 或 .js 文件，也不是可执行文件。</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>无法通过编译。</translation>
    </message>
    <message>
        <source>It has no main method.</source>
        <translation>没有 main 方法。</translation>
    </message>
    <message>
        <source>The compiler ran out of time.</source>
        <translation>编译超时。</translation>
    </message>
    <message>
        <source>It could not be started: %1.</source>
        <translation>无法启动：%1。</translation>
    </message>
    <message>
        <source>It needs more than the limit of %1 MiB of memory.</source>
        <translation>内存超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It crashed (%1).</source>
        <translation>程序崩溃了（%1）。</translation>
    </message>
    <message>
        <source>It printed more than the limit of %1 MiB.</source>
        <translation>输出超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Yours says %1; Alice can force %2.</source>
        <translation>你的程序输出 %1；Alice 能保证 %2 步。</translation>
    </message>
    <message>
        <source>Yours says %1; Bob can hold it to %2.</source>
        <translation>你的程序输出 %1；Bob 能把它压到 %2 步。</translation>
    </message>
    <message>
        <source>Yours says %1 %2; the shortest route takes %3.</source>
        <translation>%2，你的程序输出 %1；最短路线要 %3 步。</translation>
    </message>
    <message>
        <source>Yours says %1 %2; here is a route of %3.</source>
        <translation>%2，你的程序输出 %1；这条路线只要 %3 步。</translation>
    </message>
    <message>
        <source>It is right with the ends up to %1 squares apart, and runs out of time with them up to %2 apart.</source>
        <translation>两端相距不超过 %1 格时它都正确，相距达到 %2 格的测试中超时。</translation>
    </message>
    <message>
        <source>It is right with up to %1 pawns, and runs out of time with %2.</source>
        <translation>不超过 %1 个兵时它都正确，%2 个兵时超时。</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, not %4.</source>
        <translation>%1 的 %2 = %3，而不是 %4。</translation>
    </message>
    <message>
        <source>A search begins on its own square, and not on %1.</source>
        <translation>搜索要从起点开始，而不是 %1。</translation>
    </message>
    <message>
        <source>%1 is not open: no expanded square leads to it.</source>
        <translation>%1 不在优先队列中：没有哪个已扩展的格子通向它。</translation>
    </message>
    <message>
        <source>%1 has f = %2, but the lowest in the open list is %3.</source>
        <translation>%1 的 f = %2，但优先队列中最小的是 %3。</translation>
    </message>
    <message>
        <source>The steps stop too early: a search ends when it expands the target, not when it opens it.</source>
        <translation>停得太早：目标出队时搜索才结束，而不是入队时。</translation>
    </message>
    <message>
        <source>The search is over, but the steps go on to %1.</source>
        <translation>搜索已经结束，却还扩展了 %1。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation>未能编译</translation>
    </message>
    <message>
        <source>Bad output</source>
        <translation>输出有误</translation>
    </message>
    <message>
        <source>All %1 answers are right.</source>
        <translation>%1 个答案全部正确。</translation>
    </message>
    <message>
        <source>The query is %1.</source>
        <translation>这次查询是%1。</translation>
    </message>
    <message>
        <source>Allowed: %1.</source>
        <translation>可以扩展：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number. Print the answers and nothing else.</source>
        <translation>“%1”不是整数。请只输出答案。</translation>
    </message>
    <message>
        <source>Answers wanted: %1. Answers found: %2.</source>
        <translation>应有 %1 个答案，实际有 %2 个。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>否：%1</translation>
    </message>
    <message>
        <source>For each square, write h and then d, the true cost from there to the target. Find d by working outward from the target.

h is admissible if it is never above d.</source>
        <translation>在每一格先写 h，再写 d，即从该格到目标的真实代价。求 d 时可从目标向外推。

如果 h 从不超过 d，它就是可采纳的。</translation>
    </message>
    <message>
        <source>%1 is an overestimate: %2.</source>
        <translation>%1 被高估：%2。</translation>
    </message>
    <message>
        <source>Is h admissible for this target? If not, where does it fail?</source>
        <translation>对这个目标，h 可采纳吗？如果不是，哪些格子被高估？</translation>
    </message>
    <message>
        <source>h ≤ d on every square.</source>
        <translation>每一格都有 h ≤ d。</translation>
    </message>
    <message>
        <source>Is the heuristic admissible?</source>
        <translation>启发函数可采纳吗？</translation>
    </message>
    <message>
        <source>any order among ties is right</source>
        <translation>并列时先扩展哪个都对</translation>
    </message>
    <message>
        <source>It stops here, as step %1 is not legal.</source>
        <translation>到此停止，因为第 %1 次扩展不合法。</translation>
    </message>
    <message>
        <source>This search takes %1 expansions, and a worksheet has room for %2.</source>
        <translation>这次搜索要扩展 %1 次，而练习卷只放得下 %2 次。</translation>
    </message>
    <message>
        <source>g counts moves, whatever they cost.</source>
        <translation>g 只数步数，不管代价。</translation>
    </message>
    <message>
        <source>Expand the open square with the lowest f, and stop when you expand the target.</source>
        <translation>每次扩展优先队列中 f 最小的格子，扩展到目标时停止。</translation>
    </message>
    <message>
        <source>Among equals take the larger g, then the one added first.</source>
        <translation>并列时取 g 较大的，再取先入队的。</translation>
    </message>
    <message>
        <source>Among equals take the one added first.</source>
        <translation>并列时取先入队的。</translation>
    </message>
    <message>
        <source>Among equals take the one added last.</source>
        <translation>并列时取后入队的。</translation>
    </message>
    <message>
        <source>A square keeps its first g.</source>
        <translation>格子的 g 不再更新。</translation>
    </message>
    <message>
        <source>An improved square counts as newly added.</source>
        <translation>被更新的格子算作重新入队。</translation>
    </message>
    <message>
        <source>An improved square counts as newly added, even if it was closed.</source>
        <translation>被更新的格子算作重新入队，即使它已被扩展。</translation>
    </message>
    <message>
        <source>Visit neighbours clockwise, as (right, up): %1.</source>
        <translation>按顺时针访问相邻格，记作（向右，向上）：%1。</translation>
    </message>
    <message>
        <source>opened or improved, with g/h</source>
        <translation>入队或更新的格子及 g/h</translation>
    </message>
    <message>
        <source>the open list then, with f</source>
        <translation>此后的优先队列及 f</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>代价：%1</translation>
    </message>
    <message>
        <source>This exercise takes a board of up to %1×%1.</source>
        <translation>这种练习的棋盘最大为 %1×%1。</translation>
    </message>
    <message>
        <source>The knight jumps over walls (dark squares), but cannot land on them.</source>
        <translation>马可以跳过墙（深色格），但不能落在墙上。</translation>
    </message>
    <message>
        <source>The piece: %1. It cannot land on walls (dark squares).</source>
        <translation>棋子：%1。它不能落在墙（深色格）上。</translation>
    </message>
    <message>
        <source>A move costs %1.</source>
        <translation>每步的代价是 %1。</translation>
    </message>
    <message>
        <source>A diagonal costs √2 times that, and cuts no wall&apos;s corner.</source>
        <translation>斜走的代价是它的 √2 倍，且不能擦过墙角。</translation>
    </message>
    <message>
        <source>Multiply by the number on the square that it enters.</source>
        <translation>再乘以所进入格子上的数字。</translation>
    </message>
    <message>
        <source>%1, where dx and dy are the distances to the target in files and ranks.</source>
        <translation>%1，其中 dx 和 dy 是到目标的列距和行距。</translation>
    </message>
    <message>
        <source>start on %1</source>
        <translation>起点在 %1</translation>
    </message>
    <message>
        <source>%1 moves, %2 steps</source>
        <translation>%1 步，扩展 %2 次</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可扩展</translation>
    </message>
    <message>
        <source>access violation</source>
        <translation>非法访问内存</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>第 %1 卷</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>卷号</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>练习 %1</translation>
    </message>
    <message>
        <source>All variants together hold at most %1 exercises.</source>
        <translation>各卷的练习合计最多 %1 道。</translation>
    </message>
    <message>
        <source>The key needs a name of its own.</source>
        <translation>答案需要另一个文件名。</translation>
    </message>
    <message>
        <source>Save the key</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>The one on the board</source>
        <translation>用棋盘上的局面</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>另存为一个文件</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>卷数</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The right way: %1</source>
        <translation>正确做法：%1</translation>
    </message>
    <message>
        <source>exit status %1, where it must be 0</source>
        <translation>退出码 %1，应为 0</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>These %1 answers are right, but there are %2 tests. Add the rest.</source>
        <translation>这 %1 个答案都对，但一共有 %2 组测试。请补上其余的。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel (%1%)</source>
        <translation>取消（%1%）</translation>
    </message>
    <message>
        <source>worth</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>That was the last slide. Next in the Lessons menu: %1</source>
        <translation>这是最后一张幻灯片。“课程”菜单里的下一课：%1</translation>
    </message>
    <message>
        <source>A long press removes a piece. Two fingers zoom.</source>
        <translation>长按可以移除棋子，双指可以缩放。</translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation>源文件 (%1)</translation>
    </message>
    <message>
        <source>Compilers and interpreters…</source>
        <translation>编译器与解释器…</translation>
    </message>
    <message>
        <source>These programs would run with your rights, and could read or delete your files. Run them?</source>
        <translation>这些程序将以你的权限运行，可能读取或删除你的文件。要运行吗？</translation>
    </message>
    <message>
        <source>Say where it is…</source>
        <translation>指定位置…</translation>
    </message>
    <message>
        <source>Look in the usual places</source>
        <translation>在常见位置查找</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Run programs in the sandbox</source>
        <translation>在沙箱中运行程序</translation>
    </message>
    <message>
        <source>If you turn it off, it is on again at the next start.</source>
        <translation>即使关闭，下次启动时也会重新开启。</translation>
    </message>
    <message>
        <source>Compilers and interpreters</source>
        <translation>编译器与解释器</translation>
    </message>
    <message>
        <source>Use the h below, add 1 a move, let a shorter way improve a square, and break a tie in f toward the larger g.</source>
        <translation>请用下面的 h，每步 g 加 1，找到更短的走法时更新格子，f 并列时先取 g 较大的。</translation>
    </message>
    <message>
        <source>The usual causes are a memo that is missing or never hit, and a search for distances inside the recursion. Find the distances once, and remember each value under its position and mask.</source>
        <translation>常见原因：没有记忆化或从未命中，或在递归里反复搜索距离。距离只求一次，并按位置和 mask 记住每个值。</translation>
    </message>
    <message>
        <source>The usual causes are clearing or searching the whole board for each query, and an h that does not lead toward the target.</source>
        <translation>常见原因：每次查询都清空或搜索整个棋盘，或 h 没有指向终点。</translation>
    </message>
    <message>
        <source>The usual causes are a weak or missing heuristic, and ties that go to the squares near the start.</source>
        <translation>常见原因：启发函数太弱或没有，或 f 并列时先取了靠近起点的格子。</translation>
    </message>
    <message>
        <source>Yours behaves like a game in which Bob moves first. The usual causes are max and min exchanged, and a first call with the wrong turn.</source>
        <translation>你的程序表现得像 Bob 先走。常见原因：max 和 min 写反了，或第一次调用时轮次不对。</translation>
    </message>
    <message>
        <source>Yours behaves like a program that tells the turn from the pawns that are left. The usual cause is counting the bits of a mask that holds those.</source>
        <translation>你的程序表现得像是按剩余的兵判断轮次。常见原因：mask 记的是剩余的兵，却直接数了它的位数。</translation>
    </message>
    <message>
        <source>Yours behaves like a game in which both players take the maximum. The usual causes are a turn that never changes, and a test of it that is always true.</source>
        <translation>你的程序表现得像双方都取最大值。常见原因：轮次从未切换，或判断轮次的条件恒为真。</translation>
    </message>
    <message>
        <source>Yours behaves like a game in which both players take the minimum. The usual causes are a turn that never changes, and a test of it that is always false.</source>
        <translation>你的程序表现得像双方都取最小值。常见原因：轮次从未切换，或判断轮次的条件恒为假。</translation>
    </message>
    <message>
        <source>Yours behaves like players who take the farthest or the nearest pawn. The usual cause is comparing the distances alone. Try each pawn, and add the rest of the game before you compare.</source>
        <translation>你的程序表现得像双方只吃最远或最近的兵。常见原因：只比较了距离。请逐个尝试每个兵，加上余下对局的步数再比较。</translation>
    </message>
    <message>
        <source>Yours behaves like a memo that forgets where the knight stands. The usual causes are a key without the position, and rows that are all one list, as [[-1]*n]*m makes them. Give each position and mask a place of its own.</source>
        <translation>你的程序表现得像记忆化时漏了马的位置。常见原因：键里没有位置，或各行其实是同一个列表（[[-1]*n]*m 就会这样）。每个位置和 mask 都要有自己的格子。</translation>
    </message>
    <message>
        <source>Yours behaves like a knight that goes round other pawns. The usual causes are pawns marked as visited, and a search that goes no further from a pawn. Search an empty board.</source>
        <translation>你的程序表现得像马会绕开其他的兵。常见原因：把兵标成了已访问，或搜到兵就不再往下走。请在空棋盘上搜索。</translation>
    </message>
    <message>
        <source>Yours behaves like a knight that may leave the board. The usual causes are a missing test of the bounds, a board that is too large, and a formula for an endless board. Keep every square inside.</source>
        <translation>你的程序表现得像马可以跳出棋盘。常见原因：漏了边界判断、棋盘开得太大，或用了无限棋盘的公式。每个格子都必须在棋盘内。</translation>
    </message>
    <message>
        <source>Yours behaves like a knight that may use a row and a column 0. The usual cause is testing the bounds as an array&apos;s, where this board runs from 1 to 1000.</source>
        <translation>你的程序表现得像马可以走第 0 行和第 0 列。常见原因：按数组下标判断边界，而这个棋盘是从 1 到 1000。</translation>
    </message>
    <message>
        <source>Yours behaves like a count of a route&apos;s squares, which is one more than its moves. The usual causes are a start at distance 1, and the length of a list that holds both ends.</source>
        <translation>你的程序表现得像是在数路线上的格子，这比步数多 1。常见原因：起点的距离设成了 1，或用了含两端的列表长度。</translation>
    </message>
    <message>
        <source>Yours behaves like an A* that never improves an open square. The usual causes are marking a square when it is pushed, as BFS does, and comparing with the wrong g.</source>
        <translation>你的程序表现得像从不更新队列中格子的 A*。常见原因：像 BFS 那样入队时就标记，或比较时用错了 g。</translation>
    </message>
    <message>
        <source>It was given these files from beside it: %1.</source>
        <translation>已向它提供同目录的这些文件：%1。</translation>
    </message>
    <message>
        <source>It was not given %1, which lies outside its folder.</source>
        <translation>没有向它提供 %1，因为该文件在它的文件夹之外。</translation>
    </message>
    <message>
        <source>It was not given %1, which is neither a module nor a header.</source>
        <translation>没有向它提供 %1，因为该文件既不是模块也不是头文件。</translation>
    </message>
    <message>
        <source>It was not given %1, as it names too many files.</source>
        <translation>没有向它提供 %1，因为它引用的文件太多。</translation>
    </message>
    <message>
        <source>It was not given %1, which looks like a solution itself.</source>
        <translation>没有向它提供 %1，因为该文件本身像一份解答。</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>它是隐藏的。</translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation>它是指向文件夹的链接。</translation>
    </message>
    <message>
        <source>It is a folder of libraries or of built files.</source>
        <translation>它是存放库或构建产物的文件夹。</translation>
    </message>
    <message>
        <source>It is not a file that can be read.</source>
        <translation>它不是可以读取的文件。</translation>
    </message>
    <message>
        <source>Its name does not end as a program&apos;s does: %1.</source>
        <translation>它的扩展名不是程序的扩展名：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>无法读取该文件夹：%1。</translation>
    </message>
    <message>
        <source>It did not read standard input, where the tests are given.</source>
        <translation>它没有读取标准输入，而测试数据是从那里给出的。</translation>
    </message>
    <message>
        <source>On line %1 it opens the file %2. A judge uses only standard input and standard output.</source>
        <translation>它在第 %1 行打开了文件 %2。评测只使用标准输入和标准输出。</translation>
    </message>
    <message>
        <source>It has no method %1 with the site&apos;s parameters, so it was taken for a whole program.</source>
        <translation>它没有参数与网站一致的 %1 方法，因此被当作完整程序。</translation>
    </message>
    <message>
        <source>In the sandbox, a program cannot reach your other files or the network.</source>
        <translation>在沙箱中，程序无法访问你的其他文件和网络。</translation>
    </message>
    <message>
        <source>Its arrays are too large for the memory.</source>
        <translation>它的数组太大，内存放不下。</translation>
    </message>
    <message>
        <source>A parameter that begins with “this” is C++23, which LeetCode&apos;s compiler takes. Here it needs GCC 14 or Clang 18; or pass the lambda to itself.</source>
        <translation>以“this”开头的参数是 C++23 的写法，力扣的编译器支持。在这里需要 GCC 14 或 Clang 18；也可以把 lambda 自身作为参数传入。</translation>
    </message>
    <message>
        <source>%1 may be a part of C++20 or C++23 that the compiler on this computer lacks. LeetCode&apos;s compiler may take it.</source>
        <translation>%1 可能属于 C++20 或 C++23，而这台电脑上的编译器没有它。力扣的编译器可能支持。</translation>
    </message>
    <message>
        <source>LeetCode compiles with clang, which may take it: clang allows more with an array of variable length, as in a lambda. Use a vector, or install clang++.</source>
        <translation>力扣用 clang 编译，可能可以通过：clang 对变长数组更宽松，例如在 lambda 中使用。请改用 vector，或安装 clang++。</translation>
    </message>
    <message>
        <source>LeetCode provides uthash, and Knightline does not. Put uthash.h beside the program, and include it.</source>
        <translation>力扣提供 uthash，而 Knightline 不提供。请把 uthash.h 放在程序旁边，并 include 它。</translation>
    </message>
    <message>
        <source>%1 may need a newer Java than the one on this computer. LeetCode has Java 21 or later.</source>
        <translation>%1 可能需要比这台电脑上更新的 Java。力扣用的是 Java 21 或更高版本。</translation>
    </message>
    <message>
        <source>It uses a newer Java than the one on this computer. LeetCode has Java 21 or later, with its preview features.</source>
        <translation>它用到了比这台电脑上更新的 Java。力扣用的是 Java 21 或更高版本，并开启了预览特性。</translation>
    </message>
    <message>
        <source>LeetCode provides %1 from datastructures-js, and Knightline does not. Use an array, or write your own.</source>
        <translation>力扣提供 datastructures-js 的 %1，而 Knightline 不提供。请改用数组，或自己实现。</translation>
    </message>
    <message>
        <source>LeetCode provides lodash, and Knightline does not.</source>
        <translation>力扣提供 lodash，而 Knightline 不提供。</translation>
    </message>
    <message>
        <source>This looks like Python 2, which LeetCode calls “Python”. Knightline runs Python 3, which has no %1.</source>
        <translation>这看起来是 Python 2，力扣称之为“Python”。Knightline 运行的是 Python 3，其中没有 %1。</translation>
    </message>
    <message>
        <source>This looks like Python 2, which LeetCode calls “Python”. Knightline runs Python 3, in which print needs parentheses.</source>
        <translation>这看起来是 Python 2，力扣称之为“Python”。Knightline 运行的是 Python 3，其中 print 需要括号。</translation>
    </message>
    <message>
        <source>LeetCode has %1, but the Python on this computer lacks it.</source>
        <translation>力扣有 %1，但这台电脑上的 Python 没有。</translation>
    </message>
    <message>
        <source>If %1 is meant to be Python&apos;s own, it needs an import, or a newer Python than the one on this computer.</source>
        <translation>如果 %1 指的是 Python 自带的功能，那么它需要先导入，或需要比这台电脑上更新的 Python。</translation>
    </message>
    <message>
        <source>Python also stops at the depth that sys.setrecursionlimit sets.</source>
        <translation>Python 还会在 sys.setrecursionlimit 设定的深度处停止。</translation>
    </message>
    <message>
        <source>The sandbox is turned off.</source>
        <translation>沙箱已关闭。</translation>
    </message>
    <message>
        <source>It asks for more memory than there is.</source>
        <translation>它申请的内存超过了可用的内存。</translation>
    </message>
    <message>
        <source>It reads or writes outside an array.</source>
        <translation>它读写数组时越界了。</translation>
    </message>
    <message>
        <source>It uses memory that is gone, or frees it wrongly.</source>
        <translation>它使用了已失效的内存，或释放内存的方式有误。</translation>
    </message>
    <message>
        <source>It reads or writes memory that it does not have.</source>
        <translation>它读写了不属于它的内存。</translation>
    </message>
    <message>
        <source>AddressSanitizer stops it on line %1.</source>
        <translation>AddressSanitizer 在第 %1 行终止了它。</translation>
    </message>
    <message>
        <source>AddressSanitizer stops it.</source>
        <translation>AddressSanitizer 终止了它。</translation>
    </message>
    <message>
        <source>When it was run again and stopped, it was on line %1.</source>
        <translation>再次运行并被终止时，它在第 %1 行。</translation>
    </message>
    <message>
        <source>Such a program is right only by luck.</source>
        <translation>这样的程序只是碰巧正确。</translation>
    </message>
    <message>
        <source>LeetCode would stop it there too.</source>
        <translation>力扣也会在那里终止它。</translation>
    </message>
    <message>
        <source>It returned &apos;%1&apos;, which is not a whole number.</source>
        <translation>它返回了“%1”，这不是整数。</translation>
    </message>
    <message>
        <source>It ended without returning an answer.</source>
        <translation>它没有返回答案就结束了。</translation>
    </message>
    <message>
        <source>It was on line %1.</source>
        <translation>当时它在第 %1 行。</translation>
    </message>
    <message>
        <source>It wrote more than the limit of %1 MiB to the disk.</source>
        <translation>它写入磁盘的数据超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It was stopped after %1 s of CPU time.</source>
        <translation>它用满 %1 秒 CPU 时间后被终止。</translation>
    </message>
    <message>
        <source>It was stopped after waiting for %1 s without using the CPU.</source>
        <translation>它没有使用 CPU，空等 %1 秒后被终止。</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>它耗尽了内存。</translation>
    </message>
    <message>
        <source>It ran out of stack. The usual causes are a recursion that never ends, and a huge local array.</source>
        <translation>它耗尽了栈空间。常见原因：递归没有终点，或局部数组太大。</translation>
    </message>
    <message>
        <source>%1 was chosen as %2, but it is not a program that can be run.</source>
        <translation>%1 被指定为 %2，但它不是可以运行的程序。</translation>
    </message>
    <message>
        <source>Its results vary: on the same input, another run gave a different one. The usual causes are chance, a value that is never set, and the order of a set.</source>
        <translation>它的结果不稳定：同样的输入，另一次运行给出了不同的结果。常见原因：随机数、未初始化的值，或集合的遍历顺序。</translation>
    </message>
    <message>
        <source>It is right on this query alone, and wrong after the query %1: reset all that one query leaves behind.</source>
        <translation>单独做这次查询时它是对的，在查询“%1”之后就错了：请清空上一次查询留下的所有状态。</translation>
    </message>
    <message>
        <source>It is right on this game alone, and fails on it after another. LeetCode runs all games in one process, so reset all that one leaves behind, such as a global, static or class-level memo.</source>
        <translation>单独运行这一局时它是对的，在另一局之后就出错了。力扣在同一个进程里运行所有对局，请清空上一局留下的所有状态，例如全局、静态或类级别的记忆化表。</translation>
    </message>
    <message>
        <source>That was in a run of %1 queries.</source>
        <translation>那次运行共有 %1 次查询。</translation>
    </message>
    <message>
        <source>That was in a run of %1 games.</source>
        <translation>那次运行共有 %1 局。</translation>
    </message>
    <message>
        <source>In Python:</source>
        <translation>Python 写法：</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>The compiler needs too much memory or disk for it.</source>
        <translation>编译它需要的内存或磁盘空间太多。</translation>
    </message>
    <message>
        <source>The sandbox does not work here (%1): it needs Linux 5.13 or later, with Landlock.</source>
        <translation>沙箱在这里无法使用（%1）：它需要 Linux 5.13 或更高版本，并启用 Landlock。</translation>
    </message>
    <message>
        <source>On Windows there is no sandbox.</source>
        <translation>Windows 上没有沙箱。</translation>
    </message>
    <message>
        <source>It was run as a whole program, which gets kx, ky and positions on three lines. To have %1 called as on the site, hand in the site&apos;s form with no code that reads input.</source>
        <translation>它被当作完整程序运行，输入是 kx、ky 和 positions 三行。若要像网站那样调用 %1，请按网站的形式提交，不要带读取输入的代码。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的错误：%1</translation>
    </message>
    <message>
        <source>This computer&apos;s compiler is old, and has no C++23. LeetCode&apos;s has, and may take it.</source>
        <translation>这台电脑上的编译器较旧，不支持 C++23。力扣的编译器支持，可能可以通过。</translation>
    </message>
    <message>
        <source>It printed %1 lines, where the answers take %2.</source>
        <translation>它输出了 %1 行，而答案只需要 %2 行。</translation>
    </message>
    <message>
        <source>No cell has been written yet.</source>
        <translation>还没有写入任何单元格。</translation>
    </message>
    <message>
        <source>Step %1: it writes %2 = %3.</source>
        <translation>第 %1 步：写入 %2 = %3。</translation>
    </message>
    <message>
        <source>%1, off the board</source>
        <translation>%1，在棋盘之外</translation>
    </message>
    <message>
        <source>No square was expanded.</source>
        <translation>没有扩展任何格子。</translation>
    </message>
    <message>
        <source>No square has been expanded yet.</source>
        <translation>还没有扩展任何格子。</translation>
    </message>
    <message>
        <source>Step %1: it expands %2. Squares that it opens: %3.</source>
        <translation>第 %1 步：扩展 %2。入队的格子：%3 个。</translation>
    </message>
    <message>
        <source>Step %1: it expands %2.</source>
        <translation>第 %1 步：扩展 %2。</translation>
    </message>
    <message>
        <source>Step %1: it opens %2.</source>
        <translation>第 %1 步：%2 入队。</translation>
    </message>
    <message>
        <source>It has not been opened.</source>
        <translation>它还没有入过队。</translation>
    </message>
    <message>
        <source>Recorded steps</source>
        <translation>记录下来的步骤</translation>
    </message>
    <message>
        <source>Paste more</source>
        <translation>继续粘贴</translation>
    </message>
    <message>
        <source>Save the steps</source>
        <translation>保存扩展过程</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>保存代码</translation>
    </message>
    <message>
        <source>your A* steps</source>
        <translation>你的 A* 扩展过程</translation>
    </message>
    <message>
        <source>your answers for %1</source>
        <translation>你的 %1 答案</translation>
    </message>
    <message>
        <source>the class&apos;s marks</source>
        <translation>全班的成绩</translation>
    </message>
    <message>
        <source>The line was added at the end of your code. Undo takes it back.</source>
        <translation>这一行已加在代码末尾，可以撤销。</translation>
    </message>
    <message>
        <source>Changed since the last check</source>
        <translation>上次检查后有改动</translation>
    </message>
    <message>
        <source>Before the change:</source>
        <translation>改动之前：</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>目前都对</translation>
    </message>
    <message>
        <source>Bring back unsaved work…</source>
        <translation>找回未保存的内容…</translation>
    </message>
    <message>
        <source>A wall has made way for one of this query&apos;s pieces. Undo brings it back.</source>
        <translation>有墙为这组数据的棋子让了位，撤销即可恢复。</translation>
    </message>
    <message>
        <source>This query has another board. Undo brings back what you painted.</source>
        <translation>这组数据用的是另一个棋盘，撤销即可恢复你画的内容。</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>the position in %1</source>
        <translation>%1 中的局面</translation>
    </message>
    <message>
        <source>This is not your own position. Go back to that to save it.</source>
        <translation>这不是你自己的局面。请先回到自己的局面，再保存。</translation>
    </message>
    <message>
        <source>These answers are for the board without your changes.</source>
        <translation>这些答案是按改动之前的棋盘算的。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>This work is not saved: %1. Save it first?</source>
        <translation>以下内容尚未保存：%1。要先保存吗？</translation>
    </message>
    <message>
        <source>Unsaved work from an earlier time is kept. The File menu brings it back.</source>
        <translation>之前未保存的内容还在，可以从“文件”菜单找回。</translation>
    </message>
    <message>
        <source>Knightline ended with unsaved work, which cannot be read. %1</source>
        <translation>Knightline 上次结束时有未保存的内容，但无法读取。%1</translation>
    </message>
    <message>
        <source>Knightline ended with unsaved work: %1. Do you want it back?</source>
        <translation>Knightline 上次结束时有未保存的内容：%1。要找回吗？</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Some of the earlier work cannot be read. %1</source>
        <translation>之前的内容有一部分无法读取。%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>There is no such cell. The position is a pawn from 0 to %1, and the mask has up to %2 binary digits, with that pawn&apos;s bit set.</source>
        <translation>没有这一格。位置是 0 到 %1 的兵，mask 是至多 %2 位的二进制数，且这个兵的那一位必须是 1。</translation>
    </message>
    <message>
        <source>There is no such cell. The position is a pawn from 0 to %1, and the mask is a decimal number below %2, with that pawn&apos;s bit set.</source>
        <translation>没有这一格。位置是 0 到 %1 的兵，mask 是小于 %2 的十进制数，且这个兵的那一位必须是 1。</translation>
    </message>
    <message>
        <source>Base of the mask</source>
        <translation>mask 的进制</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>十进制</translation>
    </message>
    <message>
        <source>No line is a step. Print each square as it is popped, as c4, 2 3 or (2, 3).</source>
        <translation>没有哪一行是一次扩展。请在每个格子出队时把它打印出来，写成 c4、2 3 或 (2, 3)。</translation>
    </message>
    <message>
        <source>Every step is legal if the numbers count from %1.</source>
        <translation>如果坐标从 %1 算起，每次扩展都合法。</translation>
    </message>
    <message>
        <source>Every step is legal for A* with the heuristic %1.</source>
        <translation>如果按启发函数为 %1 的 A* 来算，每次扩展都合法。</translation>
    </message>
    <message>
        <source>Every step is legal for A* with the heuristic %1, and a cost of %2 a move.</source>
        <translation>如果按启发函数为 %1、每步代价为 %2 的 A* 来算，每次扩展都合法。</translation>
    </message>
    <message>
        <source>No g or f was read, so only the order is checked.</source>
        <translation>没有读到 g 或 f，所以只检查了顺序。</translation>
    </message>
    <message>
        <source>a header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>a remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>a push</source>
        <translation>入队</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>the route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 次扩展</translation>
    </message>
    <message>
        <source>%1, a stale entry</source>
        <translation>%1，过期条目</translation>
    </message>
    <message>
        <source>goes on, and gives up in the end</source>
        <translation>仍在继续，最终会放弃</translation>
    </message>
    <message>
        <source>The steps that are shown end here. IDA* goes on, and gives up after %1 expansions.</source>
        <translation>显示的步骤到此为止。IDA* 还会继续，并在 %1 次扩展后放弃。</translation>
    </message>
    <message>
        <source>The steps cannot be checked</source>
        <translation>无法检查扩展过程</translation>
    </message>
    <message>
        <source>Its first %1 steps are shown.</source>
        <translation>这里显示它的前 %1 步。</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>The wall has a gap at %1, where a piece of the other mode stands.</source>
        <translation>墙在 %1 处留了缺口，那里有另一个模式的棋子。</translation>
    </message>
    <message>
        <source>your lesson</source>
        <translation>你的课程</translation>
    </message>
    <message>
        <source>The notes have %1 characters. Only %2 can be saved.</source>
        <translation>备注有 %1 个字符，最多只能保存 %2 个。</translation>
    </message>
    <message>
        <source>The text has %1 characters. Only %2 can be saved.</source>
        <translation>正文有 %1 个字符，最多只能保存 %2 个。</translation>
    </message>
    <message>
        <source>Go on with my draft</source>
        <translation>继续编辑我的草稿</translation>
    </message>
    <message>
        <source>Begin another lesson</source>
        <translation>新建另一门课程</translation>
    </message>
    <message>
        <source>Knightline worksheet, seed %1, balanced</source>
        <translation>Knightline 练习卷，随机种子 %1，答案均衡</translation>
    </message>
    <message>
        <source>Spread them evenly</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的代码</translation>
    </message>
    <message>
        <source>Run (F7)</source>
        <translation>运行 (F7)</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Start with code that has the frame of a solution:</source>
        <translation>从一份搭好框架的代码开始：</translation>
    </message>
    <message>
        <source>Earlier output</source>
        <translation>先前的输出</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>转到第 %1 行</translation>
    </message>
    <message>
        <source>Your program needs 1 to 15 pawns, and all pieces within %1×%1.</source>
        <translation>你的程序需要 1 到 15 个兵，且所有棋子都在 %1×%1 之内。</translation>
    </message>
    <message>
        <source>Your program needs a target, and both pieces within %1×%1.</source>
        <translation>你的程序需要一个目标，且两个棋子都在 %1×%1 之内。</translation>
    </message>
    <message>
        <source>Move to the judge&apos;s board</source>
        <translation>移到评测题的棋盘</translation>
    </message>
    <message>
        <source>Your program is written for a knight on the judge&apos;s open board, so the pieces now stand there.</source>
        <translation>你的程序是为评测题空棋盘上的马写的，所以棋子已移到那里。</translation>
    </message>
    <message>
        <source>Your program is written for the judge&apos;s open board. Run puts the pieces there.</source>
        <translation>你的程序是为评测题的空棋盘写的。点“运行”会把棋子移到那里。</translation>
    </message>
    <message>
        <source>Where it went wrong</source>
        <translation>从哪里开始错</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Changed since this run</source>
        <translation>运行后有改动</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Right on this case</source>
        <translation>这组数据答对了</translation>
    </message>
    <message>
        <source>None of the steps that were seen can be blamed.</source>
        <translation>看到的步骤里，没有哪一步能确定是错的。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>There are no steps of your program to show.</source>
        <translation>你的程序没有可显示的步骤。</translation>
    </message>
    <message>
        <source>It went wrong here.</source>
        <translation>从这里开始出错。</translation>
    </message>
    <message>
        <source>Step %1: its distance from %2 to %3 is %4.</source>
        <translation>第 %1 步：它算出 %2 到 %3 的距离是 %4。</translation>
    </message>
    <message>
        <source>A knight stands on (kx, ky) of a 50×50 board, with 1 to 15 pawns on other squares. Squares count from 0. Alice and Bob take turns, Alice first: each chooses a pawn, and the knight captures it in the fewest moves, passing over any others. Alice wants the most moves in all, and Bob the fewest. Write maxMoves(kx, ky, positions), which returns that total when both play their best.</source>
        <translation>50×50 的棋盘上，马在 (kx, ky)，另有 1 到 15 个兵在其他格子上，坐标从 0 开始。Alice 和 Bob 轮流行动，Alice 先走：每次选一个兵，马用最少的步数吃掉它，途中可以经过其他兵。Alice 希望总步数最多，Bob 希望最少。请编写 maxMoves(kx, ky, positions)，返回双方都走最优时的总步数。</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>No known mistake explains all its answers. Watch it run on this case to see where it goes wrong.</source>
        <translation>没有哪种已知错误能解释它的全部答案。观察它在这组数据上的运行，就能看到从哪里开始错。</translation>
    </message>
    <message>
        <source>It goes to %1, which is no knight&apos;s move from where it has been.</source>
        <translation>它走到了 %1，可是从它到过的格子走一步马到不了那里。</translation>
    </message>
    <message>
        <source>From %1 it opens %2, which is no knight&apos;s move away.</source>
        <translation>它从 %1 把 %2 入队，但这不是马步。</translation>
    </message>
    <message>
        <source>It opens %1, which is not on the board.</source>
        <translation>它把 %1 入队，但这一格不在棋盘上。</translation>
    </message>
    <message>
        <source>From %1, %2 can be reached with g = %3, but it keeps g = %4.</source>
        <translation>从 %1 到 %2 只需 g = %3，它却仍保留 g = %4。</translation>
    </message>
    <message>
        <source>From %1 it does not open %2, which it has never seen.</source>
        <translation>扩展 %1 时，程序没有把新的邻格 %2 入队。</translation>
    </message>
    <message>
        <source>It takes %1 with %3 = %4, while %2 waits with %3 = %5.</source>
        <translation>它取出了 %3 = %4 的 %1，而 %3 = %5 的 %2 还在等待。</translation>
    </message>
    <message>
        <source>From %1 it gives %2 g = %3, where one more move makes %4.</source>
        <translation>它从 %1 给 %2 记了 g = %3，而多走一步应是 %4。</translation>
    </message>
    <message>
        <source>It estimates h = %2 for %1, but the rest of the way costs only %3.</source>
        <translation>它对 %1 的估计是 h = %2，但剩下的路只需 %3。</translation>
    </message>
    <message>
        <source>It ends after %1, before the cost of %2 is settled.</source>
        <translation>它在 %1 之后就结束了，而 %2 的代价还没有确定。</translation>
    </message>
    <message>
        <source>Its search finds a route of the right length, %1, but it answers %2.</source>
        <translation>它的搜索找到了长度正确的路线（%1），回答的却是 %2。</translation>
    </message>
    <message>
        <source>Its distance from %1 to %2 is %3, and the true one is %4.</source>
        <translation>它算出 %1 到 %2 的距离是 %3，而真实距离是 %4。</translation>
    </message>
    <message>
        <source>All the distances and cells that were seen are right, but it answers %2 in place of %1.</source>
        <translation>看到的距离和格子都是对的，但它回答了 %2，而不是 %1。</translation>
    </message>
    <message>
        <source>With the knight on %1 and Alice to move, it stores %2, and the true value is %3.</source>
        <translation>马在 %1、轮到 Alice 时，它存入 %2，而正确的值是 %3。</translation>
    </message>
    <message>
        <source>With the knight on %1 and Bob to move, it stores %2, and the true value is %3.</source>
        <translation>马在 %1、轮到 Bob 时，它存入 %2，而正确的值是 %3。</translation>
    </message>
    <message>
        <source>Its distances were not seen, and may be the cause.</source>
        <translation>没有看到它的距离，原因也可能在那里。</translation>
    </message>
    <message>
        <source>%1 should be %2</source>
        <translation>%1 应为 %2</translation>
    </message>
    <message>
        <source>It cannot be watched: it does not compile with Knightline&apos;s probes in it.</source>
        <translation>无法观察：加入 Knightline 的探针后，它不能编译。</translation>
    </message>
    <message>
        <source>It cannot be watched: with Knightline&apos;s probes in it, it ends differently.</source>
        <translation>无法观察：加入 Knightline 的探针后，它的结果变了。</translation>
    </message>
    <message>
        <source>It cannot be watched: on a sample, it fails before its steps can be made out.</source>
        <translation>无法观察：在样例上，还没看清它的步骤，它就出错了。</translation>
    </message>
    <message>
        <source>There is nothing to watch: it took no step on this case.</source>
        <translation>没有可观察的内容：它在这组数据上没有走任何一步。</translation>
    </message>
    <message>
        <source>It cannot be watched: no queue of squares was found among its values.</source>
        <translation>无法观察：在它的数值中没有找到格子的队列。</translation>
    </message>
    <message>
        <source>It cannot be watched: no table of positions and masks was found among its values.</source>
        <translation>无法观察：在它的数值中没有找到按位置和掩码存放的表。</translation>
    </message>
    <message>
        <source>Where it takes a square from its queue, add a line like this: %1</source>
        <translation>请在从队列取出格子的地方加上类似这样的一行：%1</translation>
    </message>
    <message>
        <source>Where it settles a value, add a line like this: %1</source>
        <translation>请在确定一个值的地方加上类似这样的一行：%1</translation>
    </message>
    <message>
        <source>Line %1 was taken for the pop, and line %2 for the push.</source>
        <translation>第 %1 行被认作出队，第 %2 行被认作入队。</translation>
    </message>
    <message>
        <source>Line %1 was taken for the pop.</source>
        <translation>第 %1 行被认作出队。</translation>
    </message>
    <message>
        <source>Line %1 was taken for the distances, and line %2 for the table.</source>
        <translation>第 %1 行被认作距离，第 %2 行被认作填表。</translation>
    </message>
    <message>
        <source>Line %1 was taken for the table. Its distances were not found.</source>
        <translation>第 %1 行被认作填表。没有找到它的距离。</translation>
    </message>
    <message>
        <source>Only its first %1 steps were seen.</source>
        <translation>只看到了前 %1 步。</translation>
    </message>
    <message>
        <source>Its answer, %1, is right.</source>
        <translation>它的答案 %1 是对的。</translation>
    </message>
    <message>
        <source>It went wrong at step %1.</source>
        <translation>从第 %1 步开始出错。</translation>
    </message>
    <message>
        <source>A knight must cross a 1000×1000 board, whose squares count from 1. The input has the number of queries, up to 100, and then a line a1 a2 b1 b2 for each: the knight starts on (a1, a2), and must reach (b1, b2). For each query, print the fewest moves on a line of its own.</source>
        <translation>马要在 1000×1000 的棋盘上行走，坐标从 1 开始。输入先给出查询数（至多 100），然后每个查询一行 a1 a2 b1 b2：马从 (a1, a2) 出发，要到达 (b1, b2)。对每个查询，单独一行输出最少的步数。</translation>
    </message>
    <message>
        <source>no knight&apos;s move</source>
        <translation>不是马步</translation>
    </message>
    <message>
        <source>never opened</source>
        <translation>从未入队</translation>
    </message>
    <message>
        <source>waits: %1</source>
        <translation>等待：%1</translation>
    </message>
    <message>
        <source>taken: %1</source>
        <translation>取出：%1</translation>
    </message>
    <message>
        <source>stops too soon</source>
        <translation>结束得太早</translation>
    </message>
    <message>
        <source>finds %1, answers %2</source>
        <translation>找到 %1，却回答 %2</translation>
    </message>
    <message>
        <source>It ends on the target while a shorter way is still open.</source>
        <translation>它在目标处结束，而还有更短的路在队列中。</translation>
    </message>
    <message>
        <source>&apos;picture&apos; must be a PNG in base64, of up to %1 pixels a side.</source>
        <translation>“picture”必须是 base64 编码的 PNG，每边至多 %1 像素。</translation>
    </message>
    <message>
        <source>There is no list to show a line at a time.</source>
        <translation>没有可以逐条显示的列表。</translation>
    </message>
    <message>
        <source>An edge has the moves of one capture, and a node&apos;s value is the moves still to come. Alice takes the largest edge + child, and Bob the smallest. Run alpha-beta, with the captures from top to bottom. On the way down, take the edge&apos;s moves off α and β. Cut off as soon as α ≥ β.

Write each value that is returned, and the last α and β of each node with a choice. Cross out what is never called.</source>
        <translation>边上是一次吃子的步数，节点的值是之后还要走的步数。Alice 取“边 + 子节点”中最大的，Bob 取最小的。请按从上到下的顺序执行 α-β 剪枝。向下时，把边上的步数从 α 和 β 中减去。一旦 α ≥ β 就剪枝。

写出每个返回的值，以及每个有选择的节点最后的 α 和 β。划掉从未被调用的节点。</translation>
    </message>
    <message>
        <source>Total: %1     Cut-offs: %2     Calls: %3</source>
        <translation>总步数：%1     剪枝次数：%2     调用次数：%3</translation>
    </message>
    <message>
        <source>total %1, cut-offs %2</source>
        <translation>总步数 %1，剪枝 %2 次</translation>
    </message>
    <message>
        <source>Prune the tree with alpha-beta</source>
        <translation>用 α-β 剪枝</translation>
    </message>
    <message>
        <source>Cut-off: α = %1 ≥ β = %2. From %3, this way gives at least %4 + %1 = %5, and Bob already has %6 there. He will not come here.</source>
        <translation>剪枝：α = %1 ≥ β = %2。从 %3 算起，这样走至少是 %4 + %1 = %5，而 Bob 在那里已有 %6。他不会走到这里。</translation>
    </message>
    <message>
        <source>Cut-off: β = %1 ≤ α = %2. From %3, this way gives at most %4 + %1 = %5, and Alice already has %6 there. She will not come here.</source>
        <translation>剪枝：β = %1 ≤ α = %2。从 %3 算起，这样走至多是 %4 + %1 = %5，而 Alice 在那里已有 %6。她不会走到这里。</translation>
    </message>
    <message>
        <source>α is what Alice can already force, and β what Bob can. At first they are −∞ and ∞.</source>
        <translation>α 是 Alice 已能保证的值，β 是 Bob 已能保证的值。起初它们是 −∞ 和 ∞。</translation>
    </message>
    <message>
        <source>Taking %1 uses up %2, which comes off both bounds: %3 becomes %4.</source>
        <translation>吃 %1 用掉 %2，两个界都要减去它：%3 变为 %4。</translation>
    </message>
    <message>
        <source>Taking %1 gives %2, which does not beat α = %3.</source>
        <translation>吃 %1 得到 %2，不比 α = %3 更好。</translation>
    </message>
    <message>
        <source>Taking %1 gives %2, which does not beat β = %3.</source>
        <translation>吃 %1 得到 %2，不比 β = %3 更好。</translation>
    </message>
    <message>
        <source>Taking %1 gives %2, so Alice raises α to %3.</source>
        <translation>吃 %1 得到 %2，所以 Alice 把 α 升到 %3。</translation>
    </message>
    <message>
        <source>Taking %1 gives %2, so Bob lowers β to %3.</source>
        <translation>吃 %1 得到 %2，所以 Bob 把 β 降到 %3。</translation>
    </message>
    <message>
        <source>the cause of a cut-off</source>
        <translation>剪枝的原因</translation>
    </message>
    <message>
        <source>Step %1: expanding %2 finds a way to %3 with g = %4, but %3 was closed with g = %5, so it is skipped.</source>
        <translation>第 %1 步：扩展 %2 时找到一条到 %3 的路，g = %4；但 %3 已经以 g = %5 扩展过，所以被跳过。</translation>
    </message>
    <message>
        <source>Try a heuristic</source>
        <translation>试一个启发函数</translation>
    </message>
    <message>
        <source>A list item a click</source>
        <translation>每按一次显示一条</translation>
    </message>
    <message>
        <source>Or paste one into the text.</source>
        <translation>也可以把图片粘贴到正文里。</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.bmp)</translation>
    </message>
    <message>
        <source>This file cannot be read as a picture. A PNG can.</source>
        <translation>无法把这个文件读作图片。PNG 是可以的。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>A formula has a brace without its partner.</source>
        <translation>公式中有不配对的花括号。</translation>
    </message>
    <message>
        <source>A formula cannot show %1.</source>
        <translation>公式无法显示 %1。</translation>
    </message>
    <message>
        <source>A link to a picture is not loaded. Add the picture itself.</source>
        <translation>不会加载图片链接。请直接添加图片。</translation>
    </message>
    <message>
        <source>This lesson, a page for each click…</source>
        <translation>本课，每按一次一页…</translation>
    </message>
    <message>
        <source>This lesson as a handout, without answers…</source>
        <translation>本课的讲义，不含答案…</translation>
    </message>
    <message>
        <source>Step %1: expand %2, with %3, which has waited longest of %4 open squares.</source>
        <translation>第 %1 步：扩展 %2（%3），它在 %4 个待扩展的格子中等得最久。</translation>
    </message>
    <message>
        <source>each number is %1</source>
        <translation>格上的数是 %1</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Copy the tests, run your program on them anywhere, and paste its answers.</source>
        <translation>复制测试数据，在任何地方运行你的程序，再粘贴它的答案。</translation>
    </message>
    <message>
        <source>Knightline runs %1 on this computer, in a sandbox.</source>
        <translation>Knightline 会在本机的沙箱中运行%1。</translation>
    </message>
    <message>
        <source>Knightline runs %1 on this computer, with your rights and no sandbox.</source>
        <translation>Knightline 会在本机以你的权限运行%1，没有沙箱。</translation>
    </message>
    <message>
        <source>the code</source>
        <translation>这段代码</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Paste your code here, or drop its file.</source>
        <translation>把代码粘贴到这里，或拖入它的文件。</translation>
    </message>
    <message>
        <source>Your program needs a target, and a board of up to %1×%1.</source>
        <translation>你的程序需要一个目标，且棋盘不超过 %1×%1。</translation>
    </message>
    <message>
        <source>The hand-in is damaged, perhaps cut short when it was copied.</source>
        <translation>这份作业已损坏，可能是复制时被截断了。</translation>
    </message>
    <message>
        <source>This is not a hand-in that Knightline has saved.</source>
        <translation>这不是 Knightline 保存的作业文件。</translation>
    </message>
    <message>
        <source>With choices, the right reply is the place of one of them, from 1 to %1.</source>
        <translation>有选项时，正确回答应是某个选项的序号，从 1 到 %1。</translation>
    </message>
    <message>
        <source>This lesson is too large for a link. Hand out its file instead.</source>
        <translation>这节课太大，放不进链接。请改发它的文件。</translation>
    </message>
    <message>
        <source>&apos;points&apos; must be from 0 to %1.</source>
        <translation>&apos;points&apos; 必须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>编程：%1</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>%1 是多少？</translation>
    </message>
    <message>
        <source>A capture that is not the best</source>
        <translation>吃的不是最优的兵</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Bob has taken %1.</source>
        <translation>Bob 吃了 %1。</translation>
    </message>
    <message>
        <source>Play Alice to the best total</source>
        <translation>扮演 Alice，走出最大的总步数</translation>
    </message>
    <message>
        <source>Max and min exchanged</source>
        <translation>最大与最小弄反了</translation>
    </message>
    <message>
        <source>That is the smallest sum, but it is Alice&apos;s turn.</source>
        <translation>这是最小的和，但现在轮到 Alice。</translation>
    </message>
    <message>
        <source>That is the largest sum, but it is Bob&apos;s turn.</source>
        <translation>这是最大的和，但现在轮到 Bob。</translation>
    </message>
    <message>
        <source>Compared before adding</source>
        <translation>先比较，后相加</translation>
    </message>
    <message>
        <source>Add each distance to its value first, and then compare.</source>
        <translation>先把每个距离与它的值相加，再比较。</translation>
    </message>
    <message>
        <source>The distance left out</source>
        <translation>漏掉了距离</translation>
    </message>
    <message>
        <source>The capture&apos;s own moves must be added.</source>
        <translation>还要加上这次吃子本身的步数。</translation>
    </message>
    <message>
        <source>A wrong value</source>
        <translation>值算错了</translation>
    </message>
    <message>
        <source>This task takes %1 to %2 pawns.</source>
        <translation>这个任务需要 %1 到 %2 个兵。</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>不是 %1。</translation>
    </message>
    <message>
        <source>What is the value of Alice&apos;s lit node, %1?</source>
        <translation>Alice 的高亮节点 %1 的值是多少？</translation>
    </message>
    <message>
        <source>What is the value of Bob&apos;s lit node, %1?</source>
        <translation>Bob 的高亮节点 %1 的值是多少？</translation>
    </message>
    <message>
        <source>α is still below β, so it goes on.</source>
        <translation>α 仍小于 β，所以继续。</translation>
    </message>
    <message>
        <source>With α = β = %1, going on is right too, but can find nothing better. Knightline cuts off.</source>
        <translation>α = β = %1 时继续也对，但找不到更好的了。Knightline 在这里剪枝。</translation>
    </message>
    <message>
        <source>A cut-off missed</source>
        <translation>漏了一次剪枝</translation>
    </message>
    <message>
        <source>A cut-off too many</source>
        <translation>多剪了一次</translation>
    </message>
    <message>
        <source>%1 is on %2, with %3. Taking %4 has given %5 + %6. Are the captures with a ? cut off?</source>
        <translation>%1 在 %2 上，%3。吃 %4 得到了 %5 + %6。带 ? 的吃法会被剪掉吗？</translation>
    </message>
    <message>
        <source>Cut them off</source>
        <translation>剪掉它们</translation>
    </message>
    <message>
        <source>Try the next</source>
        <translation>试下一个</translation>
    </message>
    <message>
        <source>Back up the tree</source>
        <translation>回推博弈树</translation>
    </message>
    <message>
        <source>Mark the cut-offs</source>
        <translation>标出剪枝</translation>
    </message>
    <message>
        <source>your homework</source>
        <translation>你的作业</translation>
    </message>
    <message>
        <source>Back to the homework</source>
        <translation>回到作业</translation>
    </message>
    <message>
        <source>Save the hand-in</source>
        <translation>保存作业文件</translation>
    </message>
    <message>
        <source>Knightline hand-in (*.handin)</source>
        <translation>Knightline 作业文件 (*.handin)</translation>
    </message>
    <message>
        <source>Copied. Paste all of it into the course site, or into a text file.</source>
        <translation>已复制。请把全部内容粘贴到课程网站，或一个文本文件里。</translation>
    </message>
    <message>
        <source>The hand-in has no student&apos;s number.</source>
        <translation>这份作业没有学号。</translation>
    </message>
    <message>
        <source>The work of %1 is here again.</source>
        <translation>%1 的作答已恢复。</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>written, but not yet accepted</source>
        <translation>已写，但尚未通过</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>Nothing is sent from here. Give the file, or the text, to your course site. You can go on working, and hand in again.</source>
        <translation>这里不会发送任何东西。请把文件或文本交到课程网站。之后仍可继续做，再交一次。</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>You are only trying it. Nothing is kept.</source>
        <translation>你只是在试做，不会保存任何内容。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Give my name</source>
        <translation>填写姓名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your number decides your positions, so type it with care.</source>
        <translation>学号决定你的题目局面，请仔细填写。</translation>
    </message>
    <message>
        <source>Just try it</source>
        <translation>只是试试</translation>
    </message>
    <message>
        <source>Write the program</source>
        <translation>编写程序</translation>
    </message>
    <message>
        <source>Open my program</source>
        <translation>打开我的程序</translation>
    </message>
    <message>
        <source>The usual causes are expanding a square again for each entry that it has in the queue, and looking through a whole list for the lowest cost.</source>
        <translation>常见原因是：同一格在队列里有几个条目就被扩展几次，或者为了找最小代价而遍历整个列表。</translation>
    </message>
    <message>
        <source>Terrain ignored</source>
        <translation>忽略了地形</translation>
    </message>
    <message>
        <source>Yours behaves like a search that counts moves. The usual cause is a BFS, which is blind to costs. Add what the square costs, and take the lowest g first.</source>
        <translation>你的程序表现得像只数步数的搜索。常见原因是用了 BFS，它看不到代价。请加上格子的代价，并先取 g 最小的。</translation>
    </message>
    <message>
        <source>Rows upside down</source>
        <translation>行上下颠倒</translation>
    </message>
    <message>
        <source>Yours behaves as if the map&apos;s first row were y = 1. The rows are given from the top, and y counts upward.</source>
        <translation>你的程序表现得像把地图的第一行当成了 y = 1。各行是从上往下给出的，而 y 向上计数。</translation>
    </message>
    <message>
        <source>Pays on leaving</source>
        <translation>离开时才付代价</translation>
    </message>
    <message>
        <source>Yours behaves like a search that pays for the square that it leaves. A move costs what the square that it enters does.</source>
        <translation>你的程序表现得像按离开的格子付代价。一步的代价是它进入的那一格的代价。</translation>
    </message>
    <message>
        <source>It opens %1, which is a wall.</source>
        <translation>它让 %1 入队，而那是一堵墙。</translation>
    </message>
    <message>
        <source>It goes to %1, which is no move away.</source>
        <translation>它走到了 %1，而那里不是一步能到的。</translation>
    </message>
    <message>
        <source>Its search rightly finds no route, but it answers %1 in place of -1.</source>
        <translation>它的搜索正确地发现没有路线，但它回答的是 %1 而不是 -1。</translation>
    </message>
    <message>
        <source>Yours says %1 %2; there is no route, so the answer is -1.</source>
        <translation>%2，你的程序输出 %1；没有路线，所以答案是 -1。</translation>
    </message>
    <message>
        <source>Yours says %1 %2; the cheapest route costs %3.</source>
        <translation>%2，你的程序输出 %1；最优路线的代价是 %3。</translation>
    </message>
    <message>
        <source>It is right on maps of up to %1×%1, and runs out of time on one of up to %2×%2.</source>
        <translation>它在不超过 %1×%1 的地图上正确，在不超过 %2×%2 的一张地图上超时。</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>没有路线</translation>
    </message>
    <message>
        <source>A knight on a map</source>
        <translation>地图上的马</translation>
    </message>
    <message>
        <source>Four steps on a map</source>
        <translation>地图上的四向行走</translation>
    </message>
    <message>
        <source>A knight must cross a map, and may jump over walls.</source>
        <translation>马要穿过一张地图，它可以跳过墙。</translation>
    </message>
    <message>
        <source>A piece must cross a map, by steps up, down, left and right.</source>
        <translation>一个棋子要穿过一张地图，每步向上、下、左、右走一格。</translation>
    </message>
    <message>
        <source>The input has the width and the height, up to 100, and then the rows from the top. A square costs 1 to enter if it is a dot, and a digit costs that much; # is a wall. Then come the number of queries and a line x1 y1 x2 y2 for each. Squares count from 1, with y upward. For each query, print the least cost, or -1 if there is no route.</source>
        <translation>输入先是宽和高（不超过 100），再是从上到下的各行。进入“.”的代价是 1，进入数字格的代价就是那个数字；# 是墙。然后是查询的个数，每个查询一行 x1 y1 x2 y2。坐标从 1 开始，y 向上。对每个查询输出最小代价；没有路线则输出 -1。</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Here one program says %1, and %2 is right.</source>
        <translation>在这里，一个程序回答 %1，而正确答案是 %2。</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: %2 students.</source>
        <translation>%1：%2 人。</translation>
    </message>
    <message>
        <source>Knightline opens only zips. Unpack it, and add its folder.</source>
        <translation>Knightline 只能打开 zip。请先解压，再添加它的文件夹。</translation>
    </message>
    <message>
        <source>It is neither a program nor a hand-in.</source>
        <translation>它既不是程序，也不是作业文件。</translation>
    </message>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>它包含的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB.</source>
        <translation>它解压后超过 %1 MiB。</translation>
    </message>
    <message>
        <source>It lies inside more than %1 zips.</source>
        <translation>它外面套了 %1 层以上的 zip。</translation>
    </message>
    <message>
        <source>It lies inside too many folders.</source>
        <translation>它外面套的文件夹太多。</translation>
    </message>
    <message>
        <source>It is a link, or not a file that can be read.</source>
        <translation>它是链接，或者不是可读取的文件。</translation>
    </message>
    <message>
        <source>The input:</source>
        <translation>输入：</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>The zip could not be made: %1</source>
        <translation>无法生成 zip：%1</translation>
    </message>
    <message>
        <source>There are no hand-ins in it.</source>
        <translation>里面没有作业。</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>There are %1 copies. The best counts: %2.</source>
        <translation>共有 %1 份，以最好的为准：%2。</translation>
    </message>
    <message>
        <source>The lecturer has changed the mark from %1.</source>
        <translation>教师修改了分数，原为 %1。</translation>
    </message>
    <message>
        <source>The lecturer has given the mark.</source>
        <translation>分数由教师给出。</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>没有提交。</translation>
    </message>
    <message>
        <source>Handed in late.</source>
        <translation>迟交。</translation>
    </message>
    <message>
        <source>A hand-in was made with the number %1 (%2), which another student uses too. It does not count.</source>
        <translation>有一份作业用的学号是 %1（%2），另一位同学也用了这个学号。它不计分。</translation>
    </message>
    <message>
        <source>A hand-in was made with another number, %1 (%2). It does not count.</source>
        <translation>有一份作业用的是别的学号：%1（%2）。它不计分。</translation>
    </message>
    <message>
        <source>The hand-in has the name %1.</source>
        <translation>作业文件里的姓名是 %1。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>未交</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未做完</translation>
    </message>
    <message>
        <source>Not run here</source>
        <translation>未在此运行</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>尚未批改</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>全对</translation>
    </message>
    <message>
        <source>With slips</source>
        <translation>有错</translation>
    </message>
    <message>
        <source>%1 of %2 answers are right.</source>
        <translation>%2 个回答中有 %1 个正确。</translation>
    </message>
    <message>
        <source>The first slip: %1</source>
        <translation>第一处错误：%1</translation>
    </message>
    <message>
        <source>Marking is still at work. Wait for it, or cancel it.</source>
        <translation>批改还在进行。请等待，或取消它。</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>回到成绩表</translation>
    </message>
    <message>
        <source>No marked work has a mistake.</source>
        <translation>已批改的作业中没有错误。</translation>
    </message>
    <message>
        <source>Save the feedback</source>
        <translation>保存反馈</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
    <message>
        <source>Click a mark to see why, or to change it.</source>
        <translation>点击一个分数，可以查看原因或修改它。</translation>
    </message>
    <message>
        <source>Take my change back</source>
        <translation>撤回我的修改</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>在棋盘上查看</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>Drop the zip from Moodle, Canvas or Chaoxing here, or a folder of hand-ins. Then press Mark.</source>
        <translation>把从 Moodle、Canvas 或学习通下载的 zip，或装着作业的文件夹拖到这里，然后按“批改”。</translation>
    </message>
    <message>
        <source>Choose the homework</source>
        <translation>选择作业</translation>
    </message>
    <message>
        <source>Programs for the two judges</source>
        <translation>两道在线评测题的程序</translation>
    </message>
    <message>
        <source>A homework from a file…</source>
        <translation>来自文件的作业…</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>名单…</translation>
    </message>
    <message>
        <source>Roster: %1…</source>
        <translation>名单：%1 人…</translation>
    </message>
    <message>
        <source>%1 of %2 students have handed in.</source>
        <translation>%2 名学生中有 %1 人已提交。</translation>
    </message>
    <message>
        <source>Not marked yet: %1.</source>
        <translation>尚未批改：%1。</translation>
    </message>
    <message>
        <source>Their mean is %1 of %2.</source>
        <translation>他们的平均分是 %1（满分 %2）。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Add a zip or files…</source>
        <translation>添加 zip 或文件…</translation>
    </message>
    <message>
        <source>Add hand-ins</source>
        <translation>添加作业</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Choose the roster</source>
        <translation>选择名单</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Save marks and feedback…</source>
        <translation>保存成绩和反馈…</translation>
    </message>
    <message>
        <source>Begin another class</source>
        <translation>批改另一个班</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the number of %1 to %2. Format that column as text, and save it again.</source>
        <translation>电子表格把 %1 的学号舍入成了 %2。请把该列设为文本格式，再保存一次。</translation>
    </message>
    <message>
        <source>The roster lists no students.</source>
        <translation>名单里没有学生。</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>这是电子表格自己的格式。请另存为 CSV。</translation>
    </message>
    <message>
        <source>A roster has at most %1 lines.</source>
        <translation>名单最多 %1 行。</translation>
    </message>
    <message>
        <source>A roster needs a column of names and one of numbers, under headers such as Name and ID number, or %1 and %2.</source>
        <translation>名单需要一列姓名和一列学号，表头可以是“%1”和“%2”，或 Name 和 ID number。</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is no student&apos;s.</source>
        <translation>已略过 %1，因为它不属于任何学生。</translation>
    </message>
    <message>
        <source>Several students have this name, and nothing tells who has which number: %1.</source>
        <translation>有几位同学同名，无法判断各自的学号：%1。</translation>
    </message>
    <message>
        <source>It came from %1, and was found on the roster by the hand-in&apos;s name and number.</source>
        <translation>它来自 %1，是按作业文件里的姓名和学号在名单上找到的。</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>不在名单上。</translation>
    </message>
    <message>
        <source>Another student has this number too.</source>
        <translation>另一位同学也是这个学号。</translation>
    </message>
    <message>
        <source>The folder is empty.</source>
        <translation>文件夹是空的。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 等，另有 %2 个</translation>
    </message>
    <message>
        <source>The hand-in cannot be read.</source>
        <translation>无法读取作业文件。</translation>
    </message>
    <message>
        <source>It was made for another homework, or another version, named “%1”. Only the tasks that are the same count.</source>
        <translation>它属于另一份作业或另一个版本，名为“%1”。只有相同的任务计分。</translation>
    </message>
    <message>
        <source>It was made for another homework, “%1”.</source>
        <translation>它属于另一份作业：“%1”。</translation>
    </message>
    <message>
        <source>The hand-in holds no answers.</source>
        <translation>作业文件里没有任何作答。</translation>
    </message>
    <message>
        <source>There are too many source files.</source>
        <translation>源文件太多。</translation>
    </message>
    <message>
        <source>It reads no input, and no program names it.</source>
        <translation>它不读取输入，也没有程序引用它。</translation>
    </message>
    <message>
        <source>No task asks for such a program.</source>
        <translation>没有任务要求这样的程序。</translation>
    </message>
    <message>
        <source>Only %1 copies of a task are marked.</source>
        <translation>每个任务最多批改 %1 份。</translation>
    </message>
    <message>
        <source>This lesson has no tasks.</source>
        <translation>这节课没有任务。</translation>
    </message>
    <message>
        <source>It is damaged, or it is not a zip.</source>
        <translation>它已损坏，或者不是 zip。</translation>
    </message>
    <message>
        <source>It has a password, or is packed in a way that Knightline cannot open.</source>
        <translation>它有密码，或者用了 Knightline 打不开的压缩方式。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>The lowest h, and not the lowest f</source>
        <translation>选了 h 最小的，而不是 f 最小的</translation>
    </message>
    <message>
        <source>The lowest g, and not the lowest f</source>
        <translation>选了 g 最小的，而不是 f 最小的</translation>
    </message>
    <message>
        <source>A square whose f is not the lowest</source>
        <translation>选的格子 f 不是最小</translation>
    </message>
    <message>
        <source>%1 ties for the lowest, %2.</source>
        <translation>%1 并列最小，%2。</translation>
    </message>
    <message>
        <source>A closed square</source>
        <translation>选了已扩展的格子</translation>
    </message>
    <message>
        <source>A square that is not open</source>
        <translation>选了不在队中的格子</translation>
    </message>
    <message>
        <source>Another square than the next</source>
        <translation>选的不是下一格</translation>
    </message>
    <message>
        <source>A wrong g or f</source>
        <translation>g 或 f 算错了</translation>
    </message>
    <message>
        <source>This search takes %1 expansions, and a task may have %2.</source>
        <translation>这次搜索要扩展 %1 次，而一个任务最多 %2 次。</translation>
    </message>
    <message>
        <source>This search never has a choice of squares.</source>
        <translation>这次搜索从来没有可供选择的格子。</translation>
    </message>
    <message>
        <source>Expand the squares in order</source>
        <translation>按顺序扩展格子</translation>
    </message>
    <message>
        <source>A heuristic that overestimates</source>
        <translation>启发函数高估了</translation>
    </message>
    <message>
        <source>It is not admissible. From %1 to %2 it says %3, but the way costs only %4.</source>
        <translation>它不可采纳。从 %1 到 %2，它估计为 %3，而实际代价只有 %4。</translation>
    </message>
    <message>
        <source>&apos;knight&apos; is the ready-made answer. Write a formula of your own.</source>
        <translation>&apos;knight&apos; 是现成的答案。请自己写一个公式。</translation>
    </message>
    <message>
        <source>h = %1 is admissible, and takes %2 expansions.</source>
        <translation>h = %1 可采纳，需要扩展 %2 次。</translation>
    </message>
    <message>
        <source>A heuristic that is too weak</source>
        <translation>启发函数太弱</translation>
    </message>
    <message>
        <source>h = %1 is admissible, but takes %2 expansions. A larger h takes fewer.</source>
        <translation>h = %1 可采纳，但需要扩展 %2 次。h 越大，扩展越少。</translation>
    </message>
    <message>
        <source>Write an h that is admissible on this whole board, and takes fewer than %1 expansions here. It may use dx, dy, max, min, sqrt, ceil and floor.</source>
        <translation>写一个在整个棋盘上都可采纳的 h，使这里的扩展次数少于 %1。可以使用 dx、dy、max、min、sqrt、ceil 和 floor。</translation>
    </message>
    <message>
        <source>The target cannot be reached.</source>
        <translation>目标无法到达。</translation>
    </message>
    <message>
        <source>No search can take fewer than %1 expansions here, so the count to beat must be above that.</source>
        <translation>这里任何搜索都至少要扩展 %1 次，所以要求的次数必须大于它。</translation>
    </message>
    <message>
        <source>Write a heuristic</source>
        <translation>写一个启发函数</translation>
    </message>
    <message>
        <source>Asked for the answer</source>
        <translation>放弃了这一问</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Answer the question first, or press again to go on without.</source>
        <translation>请先回答问题；再按一次则跳过。</translation>
    </message>
    <message>
        <source>That was the last slide. Hand in your work with the button at the top.</source>
        <translation>这是最后一页。请用顶部的按钮交作业。</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>正确回答</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>{moves}, 7, or the place of a choice</source>
        <translation>{moves}、7，或选项的序号</translation>
    </message>
    <message>
        <source>Yes | No</source>
        <translation>是 | 否</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>你的回答：%1</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>每人不同</translation>
    </message>
    <message>
        <source>Program: a map, for the slide&apos;s piece</source>
        <translation>编程：地图（用本页的棋子）</translation>
    </message>
    <message>
        <source>Expansions to get under</source>
        <translation>扩展次数须少于</translation>
    </message>
    <message>
        <source>Each student&apos;s number gives another position, as hard as this one.</source>
        <translation>每个学号得到不同的局面，难度与这个相同。</translation>
    </message>
    <message>
        <source>The answers of %1</source>
        <translation>%1 的作答</translation>
    </message>
    <message>
        <source>This one does not count.</source>
        <translation>这一题不计分。</translation>
    </message>
    <message>
        <source>Their next answer</source>
        <translation>下一个回答</translation>
    </message>
    <message>
        <source>This task is done.</source>
        <translation>这个任务已完成。</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Copy a link to this lesson</source>
        <translation>复制这节课的链接</translation>
    </message>
    <message>
        <source>Number: ________________</source>
        <translation>学号：________________</translation>
    </message>
    <message>
        <source>One position makes one exercise, so choose one topic.</source>
        <translation>一个局面只能出一道题，所以请只选一个主题。</translation>
    </message>
    <message>
        <source>%1 topics take at least as many exercises.</source>
        <translation>%1 个主题至少需要同样多的题目。</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>A worksheet needs a topic.</source>
        <translation>练习卷需要一个主题。</translation>
    </message>
    <message>
        <source>Go on with my homework</source>
        <translation>继续我的作业</translation>
    </message>
    <message>
        <source>Mark a class…</source>
        <translation>批改全班作业…</translation>
    </message>
    <message>
        <source>Leave the replay, the questions or the presentation</source>
        <translation>退出回放、提问或演示</translation>
    </message>
    <message>
        <source>The code runs in this page, and is sent nowhere.</source>
        <translation>代码在本页面里运行，不会发送到任何地方。</translation>
    </message>
    <message>
        <source>The heuristic is now the straight line, which suits a large board.</source>
        <translation>启发函数已改为直线距离，它更适合大棋盘。</translation>
    </message>
    <message>
        <source>LeetCode 3283 asks for the total moves when Alice and Bob capture all pawns on 50×50. These are its examples.</source>
        <translation>力扣 3283 求的是 Alice 和 Bob 在 50×50 的棋盘上吃完所有兵的总步数。这些是它的示例。</translation>
    </message>
    <message>
        <source>This site&apos;s content policy lets the page run no programs. Save the page, and open that file.</source>
        <translation>本网站的内容策略不允许页面运行程序。请保存本页，再打开那个文件。</translation>
    </message>
    <message>
        <source>This browser could not start the language&apos;s runtime. It may be too old, or short of memory.</source>
        <translation>这个浏览器无法启动该语言的运行环境。可能是版本太旧，或内存不足。</translation>
    </message>
    <message>
        <source>This small page runs only JavaScript. %1 runs in the full page, %2. Ask for it where you got this one.</source>
        <translation>这个精简版网页只能运行 JavaScript。%1 要用完整版网页 %2 运行，请向给你本页的人索取。</translation>
    </message>
    <message>
        <source>an executable</source>
        <translation>可执行文件</translation>
    </message>
    <message>
        <source>A browser allows far fewer nested calls than the desktop program does, so a deep recursion may fail only here.</source>
        <translation>浏览器允许的嵌套调用层数远少于桌面版，所以很深的递归可能只在这里失败。</translation>
    </message>
    <message>
        <source>In the page, a C++ exception cannot be caught.</source>
        <translation>在网页里，C++ 异常无法被捕获。</translation>
    </message>
    <message>
        <source>The page has only the language&apos;s usual libraries.</source>
        <translation>网页里只有该语言的常用库。</translation>
    </message>
    <message>
        <source>The page has no memory check, and a program that reads outside an array may behave otherwise here.</source>
        <translation>网页里没有内存检查，数组越界的程序在这里的表现可能不同。</translation>
    </message>
    <message>
        <source>The heuristic h guesses the moves left, from the distances dx and dy:</source>
        <translation>启发函数 h 根据距离 dx 和 dy 估计还剩几步：</translation>
    </message>
    <message>
        <source>KamaCoder 127 asks for a knight&apos;s fewest moves on 1000×1000. These are its examples.</source>
        <translation>卡码网 127 求的是马在 1000×1000 的棋盘上的最少步数。这些是它的示例。</translation>
    </message>
    <message>
        <source>Squares waiting: filled for the left, a line for the right</source>
        <translation>等待中的格子数：色块为左边，折线为右边</translation>
    </message>
    <message>
        <source>The path&apos;s length at each step</source>
        <translation>每一步的路径长度</translation>
    </message>
    <message>
        <source>Squares waiting at each step</source>
        <translation>每一步等待中的格子数</translation>
    </message>
    <message>
        <source>%1 was offered as a download, which this site may forbid.</source>
        <translation>已尝试下载 %1，但本网站可能禁止下载。</translation>
    </message>
    <message>
        <source>If no file has arrived, this site forbids downloads. Copy your hand-in as text, or a link to your position, and paste it into Knightline at this address.</source>
        <translation>如果没有收到文件，说明本网站禁止下载。请把作业复制为文本，或复制局面的链接，再粘贴到这个地址的 Knightline 里。</translation>
    </message>
    <message>
        <source>Open it in a new tab</source>
        <translation>在新标签页打开</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Change the student</source>
        <translation>更换学生</translation>
    </message>
    <message>
        <source>Click the board to place a piece, or drag one. Then press Play.</source>
        <translation>点击棋盘放置棋子，或拖动棋子。然后按“播放”。</translation>
    </message>
    <message>
        <source>Your answers cannot be kept here. Hand them in before you leave.</source>
        <translation>这里无法保存你的答案。请在离开之前交作业。</translation>
    </message>
    <message>
        <source>The hand-in has other answers or code than are kept here. Take those of the hand-in?</source>
        <translation>作业文件里的答案或代码与这里保存的不同。要采用作业文件里的吗？</translation>
    </message>
    <message>
        <source>It defines %1, which belongs to another problem.</source>
        <translation>它定义了 %1，而那属于另一道题。</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1</source>
        <translation>无法写入临时文件：%1</translation>
    </message>
    <message>
        <source>Starting %1. Only the first time takes this long.</source>
        <translation>正在启动 %1。只有第一次需要等这么久。</translation>
    </message>
    <message>
        <source>The page counts time on the clock, and allows %1 times the desktop&apos;s limit.</source>
        <translation>网页按实际经过的时间计时，时限是桌面版的 %1 倍。</translation>
    </message>
    <message>
        <source>The class cannot be kept here for another day.</source>
        <translation>这个班级无法保存在这里，下次不能接着批改。</translation>
    </message>
    <message>
        <source>Go on with the last class</source>
        <translation>继续批改上一个班级</translation>
    </message>
    <message>
        <source>It was stopped after %1 s.</source>
        <translation>运行 %1 秒后被终止。</translation>
    </message>
    <message>
        <source>The work of %1 is here again. To go on, open the link or the .lesson file of “%2” that your lecturer gave you.</source>
        <translation>%1 的作答已恢复。要继续，请打开老师给你的“%2”的链接或 .lesson 文件。</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>New work has come for a mark that you had changed. Your change stays, so look again at: %1</source>
        <translation>有些你改过的分数收到了新的作业。你的修改仍然保留，请再看一下：%1</translation>
    </message>
    <message>
        <source>It is a hand-in for “%1”. Choose that homework in the list at the top, or drop its .lesson file here.</source>
        <translation>这是“%1”的作业文件。请在顶部的列表里选择那份作业，或把它的 .lesson 文件拖到这里。</translation>
    </message>
    <message>
        <source>Give this one up</source>
        <translation>放弃这一问</translation>
    </message>
    <message>
        <source>Your program&apos;s steps will show here.</source>
        <translation>你的程序的步骤会显示在这里。</translation>
    </message>
    <message>
        <source>First find the fewest moves between every two pieces.</source>
        <translation>先求出每两枚棋子之间的最少步数。</translation>
    </message>
    <message>
        <source>Then find the value of each position and set of captured pawns.</source>
        <translation>再对每个位置和每个已吃掉的兵的集合，求出它的值。</translation>
    </message>
    <message>
        <source>Search from the start until the target is taken from your queue.</source>
        <translation>从起点开始搜索，直到从队列中取出目标。</translation>
    </message>
    <message>
        <source>Return -1 if there is no route. Square (x, y) is</source>
        <translation>没有路线时返回 -1。格子 (x, y) 就是</translation>
    </message>
    <message>
        <source>Squares run from 1 to 1000.</source>
        <translation>格子的坐标从 1 到 1000。</translation>
    </message>
    <message>
        <source>For this input</source>
        <translation>例如输入</translation>
    </message>
    <message>
        <source>the answer is</source>
        <translation>答案是</translation>
    </message>
    <message>
        <source>Worth %1 of the %2 points</source>
        <translation>本题 %1 分，满分 %2 分</translation>
    </message>
    <message>
        <source>Use the h below, and let a cheaper way improve a square.</source>
        <translation>请用下面的 h，并让代价更小的走法可以更新格子。</translation>
    </message>
    <message>
        <source>Yours behaves like an A* whose h can be above the cost that is left. The usual causes are a distance that is not scaled to the piece&apos;s moves, and an open square that is never improved.</source>
        <translation>你的程序表现得像 h 可能大于剩余代价的 A*。常见原因：距离没有按棋子的步子缩放，或从不更新队列中的格子。</translation>
    </message>
    <message>
        <source>This task is not finished. Press again to leave it for later.</source>
        <translation>这道题还没做完。再按一次，就留到以后再做。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Type your name in the first field, and your student number in the second.</source>
        <translation>请在第一栏填写姓名，在第二栏填写学号。</translation>
    </message>
    <message>
        <source>Not run here, so without a total: %1.</source>
        <translation>有 %1 人的程序未在这里运行，所以没有总分。</translation>
    </message>
    <message>
        <source>You can hand the program in all the same.</source>
        <translation>这个程序照样可以交。</translation>
    </message>
    <message>
        <source>You can also run the tests elsewhere, and paste the answers.</source>
        <translation>你也可以在别处运行测试，再粘贴答案。</translation>
    </message>
    <message>
        <source>%1 was not found. Install it, or say where it is.</source>
        <translation>没有找到 %1。请安装它，或指定它的位置。</translation>
    </message>
    <message>
        <source>A page cannot run %1. The desktop program can.</source>
        <translation>网页无法运行 %1，桌面版可以。</translation>
    </message>
    <message>
        <source>It was made for a changed copy, “%1”, but is marked with the usual points. For the copy&apos;s points, drop its .lesson file or paste its link here.</source>
        <translation>它是为修改过的副本“%1”做的，但这里按原来的分值批改。要用副本的分值，请把它的 .lesson 文件拖进来，或粘贴它的链接。</translation>
    </message>
</context>
</TS>
