"""Answers an editor's requests."""

from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from ..diagnostics import Diagnostic, source_line
from ..messages import LANGUAGES, translated, users_language
from . import renaming
from .analysis import declared_at, place
from .buffers import home_of, real
from .completion import complete
from .fixes import fixes
from .hover import heading, hover
from .places import Cursor, tidy, word_at
from .protocol import Converter, path_of
from .publishing import Publisher
from .workspace import Workspace

ITEM_KINDS = {
    "name": types.CompletionItemKind.Variable,
    "key": types.CompletionItemKind.Property,
    "keyword": types.CompletionItemKind.Keyword,
    "function": types.CompletionItemKind.Function,
}


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, as pygls would apply an edit to lines that it breaks where editors do not.
        sync = types.TextDocumentSyncKind.Full
        super().__init__("vlastovka", metadata.version("vlastovka"), text_document_sync_kind=sync)
        self.language = ""
        self.sets = Workspace()
        self.publisher = Publisher(self.sets, self._send)
        self.uris: dict[Path, str] = {}
        self._sent: dict[str, list[types.Diagnostic]] = {}
        self._edited: set[str] = set()

    def converter(self) -> Converter:
        return Converter(self.sets.buffers, self.uris, self.workspace.position_encoding or "utf-16")

    def cursor(self, params: Any) -> Cursor:
        return self.converter().cursor(path_of(params.text_document.uri) or Path(), params.position)

    def edit(self, uri: str, is_open: bool = True) -> None:
        if path := path_of(uri):
            self.sets.edit(path, self.workspace.get_text_document(uri).source if is_open else None)
            self.uris[real(path)] = uri
            self._edited |= {uri} if real(path) in self.sets.homes else set()
            self.publisher.refresh()

    def _send(self, found: list[Diagnostic], is_final: bool) -> None:
        """To the files whose diagnostics have changed, and to one that was edited until its checks have run."""
        convert = self.converter()
        files: dict[str, list[types.Diagnostic]] = {uri: [] for uri in (*self._sent, *self._edited)}
        for each in found:
            files.setdefault(convert.uri(each.file), []).append(convert.diagnostic(each, self.language))
        for uri in sorted(files, key=lambda uri: uri in self._edited):
            if uri in self._edited or files[uri] != self._sent.get(uri):
                document = self.workspace.text_documents.get(unquote(uri))
                params = types.PublishDiagnosticsParams(uri, files[uri], document.version if document else None)
                self.text_document_publish_diagnostics(params)
        self._sent = {uri: each for uri, each in files.items() if each}
        if is_final:
            self._edited.clear()

    def refusal(self, refusal: renaming.Refusal) -> JsonRpcException:
        return JsonRpcException(translated(refusal.args[0], self.language), types.LSPErrorCodes.RequestFailed.value)


server = Server()


def serve(language: str | None) -> None:
    server.language = language or ""
    server.start_io()


@server.feature(types.INITIALIZE)
def initialize(params: types.InitializeParams) -> None:
    editors = (params.locale or "").lower().replace("_", "-").partition("-")[0]
    server.language = server.language or (editors if editors in LANGUAGES else users_language())
    roots = [folder.uri for folder in params.workspace_folders or ()] or [params.root_uri or ""]
    server.sets.roots = list(filter(None, map(path_of, roots)))


@server.feature(types.INITIALIZED)
def initialized(params: types.InitializedParams) -> None:
    able = server.client_capabilities.workspace
    if able and able.did_change_watched_files and able.did_change_watched_files.dynamic_registration:
        # A set names pictures too, and a folder that is moved or removed is told of only under its own name.
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
        watch = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([watch]))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    server.edit(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: types.DidChangeTextDocumentParams) -> None:
    server.edit(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    server.edit(params.text_document.uri, is_open=False)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(params: types.DidSaveTextDocumentParams) -> None:
    server.sets.look_again()
    server.publisher.refresh()


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    if any(map(_may_matter, params.changes)):
        server.sets.look_again()
        server.publisher.refresh()


def _may_matter(event: types.FileEvent) -> bool:
    """Of a file that is not read, only that it exists can matter."""
    path = path_of(event.uri)
    if path is None or ".git" in path.parts:
        return False
    return event.type != types.FileChangeType.Changed or home_of(path) is not None


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))
def completion(params: types.CompletionParams) -> list[types.CompletionItem]:
    cursor = server.cursor(params)
    start, _ = word_at(server.sets.line(cursor), cursor.column)
    typed = server.converter().range(str(cursor.path), cursor.line, start + 1, cursor.line, cursor.column)
    return [
        types.CompletionItem(
            str(offer.name),
            kind=ITEM_KINDS[offer.role],
            detail=str(heading(offer.meaning)) if offer.meaning else None,
            documentation=(offer.meaning.about if offer.meaning else translated(offer.about, server.language)) or None,
            sort_text=f"{index:06}",
            text_edit=types.TextEdit(typed, str(offer.name)),
        )
        for index, offer in enumerate(complete(server.sets, cursor))
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover_(params: types.HoverParams) -> types.Hover | None:
    text = hover(server.sets, server.cursor(params), server.language)
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> types.Location | None:
    found = server.sets.meaning_at(server.cursor(params))
    at = declared_at(found[1]) if found else None
    return server.converter().location(at) if at else None


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def references(params: types.ReferenceParams) -> list[types.Location]:
    places = renaming.references(server.sets, server.cursor(params), params.context.include_declaration)
    return list(map(server.converter().location, places))


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: types.PrepareRenameParams) -> types.Range | None:
    try:
        found = renaming.renamable(server.sets, server.cursor(params))
    except renaming.Refusal as refusal:
        raise server.refusal(refusal) from None
    return server.converter().location(place(found[1])).range if found else None


@server.feature(types.TEXT_DOCUMENT_RENAME)
def rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    server.sets.look_again()  # not every editor tells of changes on the disk, and these edits must not miss
    server.publisher.refresh()
    name = tidy(params.new_name)
    try:
        places = renaming.rename(server.sets, server.cursor(params), name)
    except renaming.Refusal as refusal:
        raise server.refusal(refusal) from None
    changes: dict[str, list[types.TextEdit]] = {}
    for location in map(server.converter().location, places):
        changes.setdefault(location.uri, []).append(types.TextEdit(location.range, name))
    return types.WorkspaceEdit(changes) if changes else None


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def quick_fixes(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, convert = params.text_document.uri, server.converter()
    path = real(path_of(uri) or Path())
    if not (home := server.sets.homes.get(path)):
        return []
    actions = []
    for found in server.sets.analysis(home).report.diagnostics:
        if params.range.start.line < found.line <= params.range.end.line + 1 and real(found.file) == path:
            offered = [fix for fix in fixes(found) if server.sets.buffers.may_write(path, fix.text)]
            for fix in offered:
                at = convert.range(found.file, found.line, fix.column, found.line, fix.end_column)
                actions.append(
                    types.CodeAction(
                        f"{source_line(found)[fix.column - 1 : fix.end_column - 1]} → {fix.text}",
                        kind=types.CodeActionKind.QuickFix,
                        diagnostics=[convert.diagnostic(found, server.language)],
                        is_preferred=len(offered) == 1,
                        edit=types.WorkspaceEdit({uri: [types.TextEdit(at, fix.text)]}),
                    )
                )
    return actions
