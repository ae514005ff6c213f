"""YAML as plain data that keeps its lines. Every scalar stays the text that was typed: `No`, `010`, `1984`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from generator.diagnostics import InputError, Report, Where, quote
from generator.spec.scalars import TypedLines
from generator.spec.slips import (
    MISSING_DASH,
    QUOTE_IT,
    find_slip,
    write_instead,
)

MAX_DEPTH = 32
MAX_NODES = 100_000
_HARMLESS_TAGS = re.compile(r"!|tag:yaml.org,2002:(str|int|float|bool|map|seq|merge)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_TOO_DEEP = f"nesting deeper than the limit of {MAX_DEPTH}"
_KEY_WITHOUT_SPACE = re.compile(r"([a-z_]+|[A-Z]{2}):(?!//)\S")  # unlike Spieler:innen


class YamlMap(dict[str, Any]):
    """A mapping that knows the line of each key."""

    where: Where
    lines: dict[str | int, int]
    is_in_braces: bool
    unquoted: set[str]  # the keys whose values are unquoted texts


class YamlList(list[Any]):
    """A list that knows the line of each item."""

    where: Where
    lines: dict[str | int, int]


class _Node(NamedTuple):
    """A value, with the levels of nesting and the number of nodes that each alias of it adds."""

    value: Any
    depth: int = 0
    size: int = 1


class _Item(NamedTuple):
    """A key, a value or an item of a list, as it was typed."""

    node: _Node
    line: int
    is_unquoted: bool


def locate(tree: object, where: Where, *path: str | int) -> Where:
    """Gives the line of the value at a path, or of as much of the path as exists. `where` is the line of the tree."""
    for step in path:
        if not isinstance(tree, YamlMap | YamlList) or step not in tree.lines:
            break
        where = Where(tree.where.file, tree.lines[step])
        tree = tree[step]  # type: ignore[index]
    return where


def parse(text: str, file: str, report: Report) -> object:
    """Reads YAML into `YamlMap`s, `YamlList`s and strings. An empty value becomes None."""
    if control := _UNPRINTABLE.search(text):
        where = Where(file, text.count("\n", 0, control.start()) + 1)
        raise InputError.of(f"an invisible control character, U+{ord(control[0]):04X}", "Delete it.", where)
    reader = _Reader(yaml.parse(text, yaml.CSafeLoader), file, text.split("\n"), report)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.explain(error) from None
    except (yaml.YAMLError, ValueError) as error:  # as for a tag with the escape %ED, which is no UTF-8
        raise InputError.of(f"this is not valid YAML: {error}", where=Where(file, 1)) from None


@dataclass
class _Reader:
    """Builds the tree from the parser's events, so that it can stop at a limit before the memory is spent."""

    events: Iterator[Any]
    file: str
    lines: list[str]
    report: Report
    anchors: dict[str, _Node] = field(default_factory=dict)
    unused_anchors: dict[str, Where] = field(default_factory=dict)  # only anchors of scalars
    nodes: int = 0

    @cached_property
    def typed(self) -> TypedLines:
        return TypedLines(self.file, self.lines, self.report)

    def document(self) -> object:
        """Reads the file's only document."""
        documents = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self._read(next(self.events), 0).value)
                if len(documents) > 1 and documents[-1] is not None:
                    raise InputError.of("a second YAML document", "Delete this '---' line.", self._where(event))
        for anchor, where in self.unused_anchors.items():
            self.report.warn(f"an unquoted & starts an anchor, so {quote('&' + anchor)} is not read", QUOTE_IT, where)
        return documents[0] if documents else None

    def explain(self, error: yaml.MarkedYAMLError) -> InputError:
        """Turns the parser's error into plain words, and names the slip behind it if that can be found."""
        problem = error.problem or "syntax error"
        is_unclosed = "end of stream" in problem or "expected ','" in problem or "expected ':'" in problem
        mark = error.context_mark if is_unclosed else error.problem_mark
        assert mark
        number = min(mark.line + 1, len(self.lines))
        where = Where(self.file, number)
        if "nesting depth" in problem:  # the parser looked ahead
            return InputError.of(_TOO_DEEP, "Flatten it.", where)
        if slip := find_slip(self.lines, number):
            return InputError.of(slip.message, slip.hint, Where(self.file, slip.line))
        hint = f"Check the indentation, quotes and brackets here and above. Is it text with special signs? {QUOTE_IT}"
        return InputError.of(f"this is not valid YAML: {problem}", hint, where)

    def _read(self, event: Any, depth: int) -> _Node:
        """Reads the value that begins with this event."""
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = f"Define &{event.anchor} first, outside this value. Is it text? {QUOTE_IT}"
                raise InputError.of(f"the alias *{event.anchor} has no finished anchor", hint, self._where(event))
            node = self.anchors[event.anchor]
            self.unused_anchors.pop(event.anchor, None)
            self._spend(event, node.size, depth + node.depth)
            return node
        if event.tag and not _HARMLESS_TAGS.fullmatch(event.tag):
            raise InputError.of(f"YAML tags such as {quote(event.tag)} are not used", QUOTE_IT, self._where(event))
        if isinstance(event, yaml.ScalarEvent):
            self._spend(event, 1, depth)
            node = _Node(self._scalar(event))
        else:
            self._spend(event, 1, depth + 1)
            node = self._collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _spend(self, event: Any, nodes: int, depth: int) -> None:
        """Counts more nodes, and refuses a file that is too large or nested too deeply."""
        self.nodes += nodes
        if depth > MAX_DEPTH:
            raise InputError.of(_TOO_DEEP, "Flatten it.", self._where(event))
        if self.nodes > MAX_NODES:
            message = f"more than the limit of {MAX_NODES:,} nodes, with aliases counted in full"
            raise InputError.of(message, "Use fewer values or aliases.", self._where(event))

    def _scalar(self, event: Any) -> str | None:
        if event.tag == "!":
            self.report.warn("an unquoted ! starts a tag, so '!' is not read", QUOTE_IT, self._where(event))
        if event.anchor:
            self.unused_anchors[event.anchor] = self._where(event)
        self.typed.check(event)
        # Except after a |, YAML turns an empty line into a single line break. This puts the empty line back.
        text = event.value if event.style == "|" else event.value.replace("\n", "\n\n")
        return text.strip() if text or event.style else None

    def _collection(self, start: Any, depth: int) -> _Node:
        nodes_before = self.nodes
        items = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            is_unquoted = isinstance(event, yaml.ScalarEvent) and not event.style
            items.append(_Item(self._read(event, depth + 1), event.start_mark.line + 1, is_unquoted))
        value: YamlMap | YamlList
        if isinstance(start, yaml.SequenceStartEvent):
            value = YamlList(item.node.value for item in items)
            value.lines = {index: item.line for index, item in enumerate(items)}
        else:
            value = self._mapping(items, is_in_braces=bool(start.flow_style))
        value.where = self._where(start)
        deepest = max((item.node.depth for item in items), default=0)
        return _Node(value, depth=deepest + 1, size=self.nodes - nodes_before + 1)

    def _mapping(self, items: list[_Item], *, is_in_braces: bool) -> YamlMap:
        """Builds a mapping from items in which keys and values alternate."""
        mapping = YamlMap()
        mapping.lines = {}
        mapping.is_in_braces = is_in_braces
        mapping.unquoted = set()
        inherited: list[tuple[object, Where]] = []
        for index in range(0, len(items), 2):
            key_item, value_item = items[index], items[index + 1]
            key, value = key_item.node.value, value_item.node.value
            line = key_item.line
            where = Where(self.file, line)
            if not isinstance(key, str):
                raise InputError.of("a key is missing, or text begins with a brace", QUOTE_IT, where)
            if value is None and _KEY_WITHOUT_SPACE.match(key):
                raise self.typed.missing_space(line, key.partition(":")[0])
            if key == "<<":
                parents = value if isinstance(value, list) else [value]
                inherited += [(parent, where) for parent in parents]
            elif key in mapping:
                self._report_duplicate(mapping, key, line)
            else:
                mapping[key] = value
                mapping.lines[key] = line
            if value_item.is_unquoted:
                mapping.unquoted.add(key)
        self._inherit(mapping, inherited)
        return mapping

    def _report_duplicate(self, mapping: YamlMap, key: str, number: int) -> None:
        """Reports a repeated key, and stops the reading if the key seems to begin a list item that lacks its dash."""
        where = Where(self.file, number)
        first = self.lines[mapping.lines[key] - 1]
        starts_over = key == next(iter(mapping)) and len(mapping) > 1
        may_be_an_item = not mapping.is_in_braces and first.startswith((" ", "-"))
        if starts_over and may_be_an_item:
            if dash := re.match(" *- +", first):
                raise InputError.of(MISSING_DASH, write_instead(dash[0] + self.lines[number - 1].lstrip()), where)
            hint = f"For a list, put '- ' before it and before line {mapping.lines[key]}, and indent the rest to match."
            raise InputError.of(f"duplicate key {quote(key)}", f"{hint} Or else delete one of the two.", where)
        self.report.error(f"duplicate key {quote(key)}", f"Delete it here or on line {mapping.lines[key]}.", where)

    @staticmethod
    def _inherit(mapping: YamlMap, parents: list[tuple[object, Where]]) -> None:
        """Adds the keys that `<<` merges in, unless the mapping has them already."""
        for parent, where in parents:
            if not isinstance(parent, YamlMap):
                raise InputError.of("<< merges keys, and this value has none", "Write <<: *anchor.", where)
            for key in parent:
                if key not in mapping:
                    mapping[key] = parent[key]
                    mapping.lines[key] = parent.lines[key]

    def _where(self, event: Any) -> Where:
        return Where(self.file, event.start_mark.line + 1)
