# llama-cpp-python forces the library behind llama.cpp's own programs on, and never loads it. This variable hides that one.
set(LLAMA_BUILD_COMMON OFF)
