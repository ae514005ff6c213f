"""YAML as plain data that keeps its lines. Every scalar stays the text that was typed: `No`, `010`, `1984`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from generator.diagnostics import InputError, Report, Where, quote

MAX_DEPTH = 32
MAX_NODES = 100_000
_HARMLESS_TAGS = re.compile(r"!|tag:yaml.org,2002:(str|int|float|bool|map|seq|merge)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_TOO_DEEP = f"nesting deeper than the limit of {MAX_DEPTH}"
_QUOTE_IT = 'Put the whole value in quotes: "like this".'
_USUAL_CAUSES = (
    (r"[ -]*\t", "this line is indented with a tab", "YAML takes spaces only: replace it."),
    (r"[ -]*(\w+:)?\xa0", "a no-break space stands where a plain one must", "Delete it and type a space."),
    (r"```", "this line is Markdown, not YAML", "Delete it, and its twin at the end."),
    (r"[^#]*[{\[][^#\]}]*\s#\w", "an unquoted # starts a comment", _QUOTE_IT),
    (r'[ -]*(\w+: )?"[^"]*"[^"#]*"', "a quote within quotes ends the text", "Within it, write “ and ”, or „ and “."),
    (r'[^#"]*"[^"]*\\', "within double quotes, a backslash starts an escape", "Write paths with /."),
    (r"[ -]*\w+: [^#\"'{\[]*:( |$)", "a colon within a value starts a new key", _QUOTE_IT),
)


class YamlMap(dict[str, Any]):
    where: Where
    lines: dict[str | int, int]


class YamlList(list[Any]):
    where: Where
    lines: dict[str | int, int]


class _Node(NamedTuple):
    value: Any
    depth: int = 0
    size: int = 1


def locate(tree: object, where: Where, *path: str | int) -> Where:
    """The line of a value, or of as much of its path as exists."""
    for step in path:
        if not isinstance(tree, YamlMap | YamlList) or step not in tree.lines:
            break
        where, tree = Where(tree.where.file, tree.lines[step]), tree[step]  # type: ignore[index]
    return where


def parse(text: str, file: str, report: Report) -> object:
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
    """Works on the parser's events, so that it can stop at a limit before the memory is spent."""

    events: Iterator[Any]
    file: str
    lines: list[str]
    report: Report
    anchors: dict[str, _Node] = field(default_factory=dict)
    unused_anchors: dict[str, Where] = field(default_factory=dict)  # those of texts
    nodes: int = 0

    def document(self) -> object:
        documents = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self._read(next(self.events), 0).value)
                if len(documents) > 1 and documents[-1] is not None:
                    raise InputError.of("a second YAML document", "Delete this '---' line.", self._where(event))
        for anchor, where in self.unused_anchors.items():
            self.report.warn(f"an unquoted & starts an anchor, so {quote('&' + anchor)} is not read", _QUOTE_IT, where)
        return documents[0] if documents else None

    def explain(self, error: yaml.MarkedYAMLError) -> InputError:
        problem = error.problem or "syntax error"
        is_unclosed = "end of stream" in problem or "expected ','" in problem or "expected ':'" in problem
        mark = error.context_mark if is_unclosed and error.context_mark else error.problem_mark
        assert mark
        number = min(mark.line + 1, len(self.lines))
        where = Where(self.file, number)
        if "nesting depth" in problem:  # the parser looked ahead
            return InputError.of(_TOO_DEEP, "Flatten it.", where)
        # The parser often trips a line or two after the cause.
        for suspect in range(number, max(number - 4, 0), -1):
            for pattern, message, hint in _USUAL_CAUSES:
                if re.match(pattern, self.lines[suspect - 1][:300]):
                    return InputError.of(message, hint, Where(self.file, suspect))
        hint = f"Check the indentation, quotes and brackets here. Is it text with special signs? {_QUOTE_IT}"
        return InputError.of(f"this is not valid YAML: {problem}", hint, where)

    def _read(self, event: Any, depth: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = f"Define &{event.anchor} first, outside this value. Is it text? {_QUOTE_IT}"
                raise InputError.of(f"the alias *{event.anchor} has no finished anchor", hint, self._where(event))
            node = self.anchors[event.anchor]
            self.unused_anchors.pop(event.anchor, None)
            self._spend(event, node.size, depth + node.depth)
            return node
        if event.tag and not _HARMLESS_TAGS.fullmatch(event.tag):
            raise InputError.of(f"YAML tags such as {quote(event.tag)} are not used", _QUOTE_IT, self._where(event))
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._spend(event, 1, depth + (not is_scalar))
        node = _Node(self._scalar(event)) if is_scalar else self._collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _spend(self, event: Any, nodes: int, depth: int) -> None:
        self.nodes += nodes
        if depth > MAX_DEPTH:
            raise InputError.of(_TOO_DEEP, "Flatten it.", self._where(event))
        if self.nodes > MAX_NODES:
            message = f"more than the limit of {MAX_NODES:,} nodes, with aliases counted in full"
            raise InputError.of(message, "Use fewer values or aliases.", self._where(event))

    def _scalar(self, event: Any) -> str | None:
        if event.tag == "!":
            self.report.warn("an unquoted ! starts a tag, so '!' is not read", _QUOTE_IT, self._where(event))
        if event.anchor:
            self.unused_anchors[event.anchor] = self._where(event)
        if not event.style and event.end_mark.line < len(self.lines):
            column = event.end_mark.column
            if comment := re.match(r" #[^\s#]+", self.lines[event.end_mark.line][column : column + 60]):
                message = f"an unquoted # starts a comment, so {quote(comment[0].strip())} is not read"
                self.report.warn(message, f"{_QUOTE_IT} For a comment, put a space after the #.", self._where(event))
        # Only after | does YAML keep an empty line as one. Elsewhere it makes a line break of it.
        text = event.value if event.style == "|" else event.value.replace("\n", "\n\n")
        return text.strip() if text or event.style else None

    def _collection(self, start: Any, depth: int) -> _Node:
        first, items = self.nodes, []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            items.append((self._read(event, depth + 1), event.start_mark.line + 1))
        value: YamlMap | YamlList
        if isinstance(start, yaml.SequenceStartEvent):
            value = YamlList(node.value for node, _ in items)
            value.lines = {index: line for index, (_, line) in enumerate(items)}
        else:
            value = self._mapping(items)
        value.where = self._where(start)
        return _Node(value, 1 + max((node.depth for node, _ in items), default=0), self.nodes - first + 1)

    def _mapping(self, items: list[tuple[_Node, int]]) -> YamlMap:
        mapping = YamlMap()
        mapping.lines = {}
        inherited: list[tuple[object, Where]] = []
        for ((key, *_), line), ((value, *_), _) in zip(items[::2], items[1::2], strict=True):
            where = Where(self.file, line)
            if not isinstance(key, str):
                raise InputError.of("a key is missing, or text begins with a brace", _QUOTE_IT, where)
            if key == "<<":
                inherited += [(parent, where) for parent in (value if isinstance(value, list) else [value])]
            elif key in mapping:
                self.report.error(
                    f"duplicate key {quote(key)}", f"Delete it here or on line {mapping.lines[key]}.", where
                )
            else:
                mapping[key], mapping.lines[key] = value, line
        for parent, where in inherited:
            if not isinstance(parent, YamlMap):
                raise InputError.of("<< merges keys, and this value has none", "Write <<: *anchor.", where)
            for key in (key for key in parent if key not in mapping):
                mapping[key], mapping.lines[key] = parent[key], parent.lines[key]
        return mapping

    def _where(self, event: Any) -> Where:
        return Where(self.file, event.start_mark.line + 1)
