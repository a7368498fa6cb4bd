import { type ReactElement, Suspense } from "react";
import { Route, Router, Switch } from "wouter";
import { ROOT_URL } from "./urls";
import { StartPage } from "./pages/start/StartPage";
import { ErrorBoundary } from "./ui/ErrorBoundary";
import { lazyPage } from "./ui/lazy-page";
import { LoadingPage, MessagePage } from "./ui/MessagePage";
import { StorageAlert } from "./ui/StorageAlert";
import { installTranslationPatch } from "./ui/translation-patch";
import "./styles/preferences.css";

installTranslationPatch();

// Only the start page is in the initial bundle.
const RoomPage = lazyPage(() => import("./pages/room/RoomPage"));
const ReplayPage = lazyPage(() => import("./pages/replay/ReplayPage"));
const DailyPage = lazyPage(() => import("./pages/daily/DailyPage"));
const PuzzlesPage = lazyPage(() => import("./pages/puzzles/PuzzlesPage"));
const EditorPage = lazyPage(() => import("./pages/editor/EditorPage"));
const RulesPage = lazyPage(() => import("./pages/rules/RulesPage"));
const WorkshopPage = lazyPage(() => import("./workshop/WorkshopPage"));
const ProjectsPage = lazyPage(() => import("./pages/projects/ProjectsPage"));
const ProjectPage = lazyPage(() => import("./pages/projects/ProjectPage"));
const JoinPage = lazyPage(() => import("./pages/join/JoinPage"));
const NewClassroomPage = lazyPage(() => import("./pages/classroom/NewClassroomPage"));
const ClassroomPage = lazyPage(() => import("./pages/classroom/ClassroomPage"));
const CardsPage = lazyPage(() => import("./pages/classroom/CardsPage"));
const WallPage = lazyPage(() => import("./pages/wall/WallPage"));

export function App(): ReactElement {
  return (
    <Router base={ROOT_URL.pathname.slice(0, -1)}>
      <StorageAlert />
      <ErrorBoundary>
        <Suspense fallback={<LoadingPage />}>
          <Switch>
            <Route path="/">
              <StartPage preloadRoomPage={RoomPage.preload} />
            </Route>
            <Route path="/rules" component={RulesPage} />
            <Route path="/workshop" component={WorkshopPage} />
            <Route path="/projects" component={ProjectsPage} />
            <Route path="/projects/:id">{({ id }) => <ProjectPage key={id} id={id} />}</Route>
            <Route path="/join" component={JoinPage} />
            <Route path="/classroom" component={NewClassroomPage} />
            <Route path="/classroom/:id">{({ id }) => <ClassroomPage key={id} id={id} />}</Route>
            <Route path="/classroom/:id/cards">{({ id }) => <CardsPage key={id} id={id} />}</Route>
            <Route path="/classroom/:id/wall">{({ id }) => <WallPage key={id} id={id} />}</Route>
            <Route path="/daily" component={DailyPage} />
            <Route path="/puzzles/:name?">{({ name }) => <PuzzlesPage name={name} />}</Route>
            <Route path="/editor" component={EditorPage} />
            <Route path="/r/:code">{({ code }) => <RoomPage code={code} />}</Route>
            <Route path="/replay/:id?">{({ id }) => <ReplayPage id={id} />}</Route>
            <Route>
              <MessagePage title="Nothing grows here">There is no page at this address.</MessagePage>
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Router>
  );
}
