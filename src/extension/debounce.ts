/** A function that runs `task` once its calls have paused for `delay` milliseconds. */
export function debounced(task: () => void, delay: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, delay);
  };
}
