"""Three things that Streamlit has no option for. Tests hold each against the installed version."""

import sys

from starlette.formparsers import MultiPartParser
from streamlit import net_util
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile


def protect() -> None:
    # An upload of over 1 MB would pass through a temporary file on its way in.
    MultiPartParser.spool_max_size = sys.maxsize
    # To judge a request from another origin, Streamlit would ask an outside service for this
    # computer's public address.
    for look_up in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, look_up, lambda: None)


def release(file: UploadedFile) -> None:
    """Drop Streamlit's own copy of an upload, which it would keep until the visitor leaves."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
