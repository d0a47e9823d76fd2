"""Writes the search for moves."""

from ...limits import ITEMS_SCANNED_IN_A_STEP, MOST_MOVES
from ...link.nodes import Node
from . import python
from .expressions import Terms
from .lists import Lists
from .python import Expr
from .terms import Longest, Term, added


class Searches(Lists):
    """Writes any expression, the plans of actions among them."""

    def _of_merged(self, node: Node, env: Terms) -> Term:
        draft = self.draft
        draft.write("found = {}", found=(found := draft.variable()))
        for part in node.args:
            self._merge(part, env, found)
        return Term(found, None)

    def _of_each_move(self, node: Node, env: Terms) -> Term:
        draft = self.draft
        draft.write("found = {}", found=(found := draft.variable()))
        depth = len(draft.loops)
        longest: Longest = 0
        for item in self.items(node.args[0], env):
            draft.steps += 1
            more = draft.paid_for(self.term(node.args[1], env | {node.slot: item}), ITEMS_SCANNED_IN_A_STEP)
            draft.write("found |= more", found=found, more=more.expr)
            longest = added(longest, draft.in_all_turns(more.longest, depth))
        if longest is None or longest > MOST_MOVES:
            with draft.inside("if len(found) > most:", found=found, most=python.integer(MOST_MOVES)):
                draft.give_up()
        return Term(found, longest)

    def _merge(self, node: Node, env: Terms, found: Expr) -> None:
        draft = self.draft
        draft.steps += 2
        if node.op == "located":
            self._merge(node.args[0], env, found)
        elif node.op == "let":
            self._merge(node.args[1], env | {node.slot: draft.kept(self.term(node.args[0], env))}, found)
        elif node.op == "if" and node.args[2].is_constant and not node.args[2].data:
            for _ in self.when(node.args[0], env):
                self._merge(node.args[1], env, found)
        elif not (moves := self.term(node, env)).is_known or moves.value:
            draft.write("found |= moves", found=found, moves=moves.expr)

    def _of_spelt(self, node: Node, env: Terms) -> Term:
        return self._by_holder(node, env) or self._function(node, env)

    def _by_holder(self, node: Node, env: Terms) -> Term | None:
        """A chain of functions that depends only on where one piece lies is looked up by that place."""
        chain = [node]
        while chain[-1].op in ("spelt", "ranked", "located", "lookup") and not any(
            arg.reads for arg in chain[-1].args[1:]
        ):
            chain.append(chain[-1].args[0])
        if (holder := chain.pop()).op != "holder":
            return None
        lifted = Node("located", [Node("local", slot=node.size)])
        for link in reversed(chain):
            lifted = Node(link.op, [lifted, *link.args[1:]], link.data)
        known = {slot: env[slot].value for slot in lifted.free - {node.size} if env[slot].is_known}
        if len(known) + 1 < len(lifted.free):
            return None
        return self._looked_up(*self.shared.table(lifted, known, node.size), self.term(holder, env))
