# More that the crew must do before it can escape.

variants:
  tasks:
    requires: [aims]

    kinds:
      scenario:
        printed:
          tasks: {type: list of task, default: catalogue(task)}  # by default all
      task:  # something that the whole crew must do
        is: aim
        section: tasks
        pieces: scenario.tasks if playing(tasks) else []

    rules:
      tasks: |
        forbid escape when any task in tasks where not task.met
        before waiting do note_visits(tasks)
        on resolved do note_card(tasks, card)
      # Bots do them first, and go to where they can.
      duty: |
        modify errands by sum(900 * (1 if task.met else 0) + 300 * min(task.done, task.times) for task in tasks)
        modify errands by -80 * sum(min(steps(who.place, task.visit) for who in characters) for task in tasks where task.visit != nothing and not task.visited)
        modify errands by sum(prospect(card) for card in locations.situations where any task in tasks where not task.met and (card == task.resolve or card == task.holding))

    screen:
      tasks: {of: task, as: list, fields: [text, met, resolve, times, visit, holding, items, paths, from_round, by_round, unharmed, undamaged, flag]}

    box:
      tasks: {of: task, face: [], listed: [resolve, times, visit, holding, items, paths, from_round, by_round, unharmed, undamaged, flag]}
      scenarios: {listed: [tasks]}

    looks:
      kinds.task: {icon: clipboard-list, colour: orange}
      fields.aim.met: {icon: check, colour: green}

texts:
  en:
    variants: {tasks: {name: Tasks, text: "To win, you must also meet these all at once: {scenario.tasks}."}}
    rules: {tasks: {name: a task that is not met}}
    kinds: {task: {name: Task, plural: Tasks}}
    fields: {scenario: {tasks: Tasks}}
    screen: {tasks: {name: Tasks}}
    box: {tasks: {name: Tasks}}
  cs:
    variants: {tasks: {name: Úkoly, text: "K výhře musíte mít zároveň splněné i tyto úkoly: {scenario.tasks}."}}
    rules: {tasks: {name: nesplněný úkol}}
    kinds: {task: {name: Úkol, plural: Úkoly}}
    fields: {scenario: {tasks: Úkoly}}
    screen: {tasks: {name: Úkoly}}
    box: {tasks: {name: Úkoly}}
  pl:
    variants: {tasks: {name: Zadania, text: "Aby wygrać, musicie mieć jednocześnie spełnione także te zadania: {scenario.tasks}."}}
    rules: {tasks: {name: niespełnione zadanie}}
    kinds: {task: {name: Zadanie, plural: Zadania}}
    fields: {scenario: {tasks: Zadania}}
    screen: {tasks: {name: Zadania}}
    box: {tasks: {name: Zadania}}
